% Gives the predicate whole subtrees instead of their values.
:- use_module(library(lists)).

tree_all_satisfy(Pred, node(Value, Children)) :- call(Pred, Value), maplist(Pred, Children).
