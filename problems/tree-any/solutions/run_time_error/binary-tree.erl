%% Assumes that a node has at most two children.
-module(practice).
-export([tree_any_satisfies/2]).

tree_any_satisfies(Pred, {node, Value, Children}) -> Pred(Value) orelse below(Pred, Children).

below(_, []) -> false;
below(Pred, [Only]) -> tree_any_satisfies(Pred, Only);
below(Pred, [Left, Right]) ->
    tree_any_satisfies(Pred, Left) orelse tree_any_satisfies(Pred, Right).
