% Goes down the first child, and forgets the others.
tree_any_satisfies(Pred, node(Value, _)) :- call(Pred, Value).
tree_any_satisfies(Pred, node(_, [Child|_])) :- tree_any_satisfies(Pred, Child).
