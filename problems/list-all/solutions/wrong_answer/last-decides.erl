%% The fold forgets what it has seen so far.
-module(practice).
-export([all_satisfy/2]).

all_satisfy(Pred, List) -> lists:foldl(fun(X, _) -> Pred(X) end, true, List).
