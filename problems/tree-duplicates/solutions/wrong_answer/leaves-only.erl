%% Collects the values of the leaves, and no others.
-module(practice).
-export([tree_has_duplicates/1]).

tree_has_duplicates(Tree) ->
    Values = values(Tree),
    length(lists:usort(Values)) < length(Values).

values({node, Value, []}) -> [Value];
values({node, _, Children}) -> lists:flatmap(fun values/1, Children).
