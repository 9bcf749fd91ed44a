%% Compares only a node and its own children.
-module(practice).
-export([tree_has_duplicates/1]).

tree_has_duplicates({node, Value, Children}) ->
    Family = [Value | [Each || {node, Each, _} <- Children]],
    length(lists:usort(Family)) < length(Family) orelse
        lists:any(fun tree_has_duplicates/1, Children).
