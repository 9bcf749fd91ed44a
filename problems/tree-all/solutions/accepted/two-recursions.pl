% One predicate for a tree, and one for a list of them.
tree_all_satisfy(Pred, node(Value, Children)) :- call(Pred, Value), forest(Children, Pred).

forest([], _).
forest([Tree|Trees], Pred) :- tree_all_satisfy(Pred, Tree), forest(Trees, Pred).
