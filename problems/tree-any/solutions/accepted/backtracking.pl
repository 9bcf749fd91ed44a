% Tests the root, then backtracks through the children.
:- use_module(library(lists)).

tree_any_satisfies(Pred, node(Value, _)) :- call(Pred, Value).
tree_any_satisfies(Pred, node(_, Children)) :-
    member(Child, Children),
    tree_any_satisfies(Pred, Child).
