%% Stops one element early.
-module(practice).
-export([any_satisfies/2]).

any_satisfies(Pred, [X, Next | Xs]) -> Pred(X) orelse any_satisfies(Pred, [Next | Xs]);
any_satisfies(_, _) -> false.
