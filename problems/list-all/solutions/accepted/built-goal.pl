% Builds each goal with =.., and looks for one that fails.
:- use_module(library(lists)).

all_satisfy(Pred, List) :- \+ ( member(X, List), Goal =.. [Pred, X], \+ Goal ).
