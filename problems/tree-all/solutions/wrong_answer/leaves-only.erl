%% Tests the leaves, and no other node.
-module(practice).
-export([tree_all_satisfy/2]).

tree_all_satisfy(Pred, {node, Value, []}) ->
    Pred(Value);
tree_all_satisfy(Pred, {node, _, Children}) ->
    lists:all(fun(Child) -> tree_all_satisfy(Pred, Child) end, Children).
