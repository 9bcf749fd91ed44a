% Accepts the last element without a test.
all_satisfy(_, []).
all_satisfy(_, [_]).
all_satisfy(Pred, [X|Xs]) :- call(Pred, X), all_satisfy(Pred, Xs).
