% Sees a repeat only where the two stand side by side.
has_duplicates([X,X|_]) :- !.
has_duplicates([_|Xs]) :- has_duplicates(Xs).
