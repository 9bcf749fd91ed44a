%% Tests the root, then every child.
-module(practice).
-export([tree_all_satisfy/2]).

tree_all_satisfy(Pred, {node, Value, Children}) ->
    Pred(Value) andalso lists:all(fun(Child) -> tree_all_satisfy(Pred, Child) end, Children).
