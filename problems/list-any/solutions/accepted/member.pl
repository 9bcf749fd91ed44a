% Backtracks through the elements until one passes.
:- use_module(library(lists)).

any_satisfies(Pred, List) :- member(X, List), call(Pred, X), !.
