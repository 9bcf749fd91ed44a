%% Tests the root, then each child.
-module(practice).
-export([tree_any_satisfies/2]).

tree_any_satisfies(Pred, {node, Value, Children}) ->
    Pred(Value) orelse lists:any(fun(Child) -> tree_any_satisfies(Pred, Child) end, Children).
