% Looks for each element among those after it.
:- use_module(library(lists)).

has_duplicates([X|Xs]) :- memberchk(X, Xs), !.
has_duplicates([_|Xs]) :- has_duplicates(Xs).
