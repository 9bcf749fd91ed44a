%% Tests the head, then the tail.
-module(practice).
-export([any_satisfies/2]).

any_satisfies(_, []) -> false;
any_satisfies(Pred, [X | Xs]) -> Pred(X) orelse any_satisfies(Pred, Xs).
