%% Tests the head, then the tail.
-module(practice).
-export([all_satisfy/2]).

all_satisfy(_, []) -> true;
all_satisfy(Pred, [X | Xs]) -> Pred(X) andalso all_satisfy(Pred, Xs).
