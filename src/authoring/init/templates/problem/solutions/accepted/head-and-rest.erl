-module(pairs).
-export([has_pair/2]).

has_pair([], _) -> false;
has_pair([First | Rest], Target) ->
    lists:member(Target - First, Rest) orelse has_pair(Rest, Target).
