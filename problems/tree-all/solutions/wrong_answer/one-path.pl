% member/2 asks for some child, where every child is needed.
:- use_module(library(lists)).

tree_all_satisfy(Pred, node(Value, [])) :- call(Pred, Value).
tree_all_satisfy(Pred, node(Value, Children)) :-
    call(Pred, Value),
    member(Child, Children),
    tree_all_satisfy(Pred, Child).
