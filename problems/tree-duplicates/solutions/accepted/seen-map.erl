%% Works through a list of trees, with a map of the values seen.
-module(practice).
-export([tree_has_duplicates/1]).

tree_has_duplicates(Tree) -> walk([Tree], #{}).

walk([], _) -> false;
walk([{node, Value, _} | _], Seen) when is_map_key(Value, Seen) -> true;
walk([{node, Value, Children} | Rest], Seen) -> walk(Children ++ Rest, Seen#{Value => true}).
