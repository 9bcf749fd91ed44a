% Collects the values; sort/2 then drops any repeat.
:- use_module(library(lists)).

tree_has_duplicates(Tree) :-
    findall(Value, value_in(Tree, Value), Values),
    sort(Values, Distinct),
    length(Values, Count),
    \+ length(Distinct, Count).

value_in(node(Value, _), Value).
value_in(node(_, Children), Value) :- member(Child, Children), value_in(Child, Value).
