% Ends at one element, and so fails on the empty list.
all_satisfy(Pred, [X]) :- call(Pred, X).
all_satisfy(Pred, [X|Xs]) :- call(Pred, X), all_satisfy(Pred, Xs).
