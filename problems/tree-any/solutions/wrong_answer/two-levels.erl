%% Looks at the root and its children, and no deeper.
-module(practice).
-export([tree_any_satisfies/2]).

tree_any_satisfies(Pred, {node, Value, Children}) ->
    lists:any(Pred, [Value | [Each || {node, Each, _} <- Children]]).
