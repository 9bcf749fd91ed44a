% The cut comes before the test, so only the first element is tried.
any_satisfies(Pred, [X|_]) :- !, call(Pred, X).
any_satisfies(Pred, [_|Xs]) :- any_satisfies(Pred, Xs).
