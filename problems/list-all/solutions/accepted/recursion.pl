% Tests the head, then the tail.
all_satisfy(_, []).
all_satisfy(Pred, [X|Xs]) :- call(Pred, X), all_satisfy(Pred, Xs).
