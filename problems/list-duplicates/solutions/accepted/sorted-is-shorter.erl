%% Sorting without repeats shortens a list that has any.
-module(practice).
-export([has_duplicates/1]).

has_duplicates(List) -> length(lists:usort(List)) < length(List).
