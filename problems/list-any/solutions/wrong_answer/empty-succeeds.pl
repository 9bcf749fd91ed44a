% Has a fact for the empty list, which every list ends in.
any_satisfies(_, []).
any_satisfies(Pred, [X|Xs]) :- ( call(Pred, X) -> true ; any_satisfies(Pred, Xs) ).
