% Compares a value only with those above it.
:- use_module(library(lists)).

tree_has_duplicates(Tree) :- repeats(Tree, []).

repeats(node(Value, _), Above) :- memberchk(Value, Above).
repeats(node(Value, Children), Above) :- member(Child, Children), repeats(Child, [Value|Above]).
