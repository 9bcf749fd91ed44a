%% Looks for a repeat of the first element alone.
-module(practice).
-export([has_duplicates/1]).

has_duplicates([]) -> false;
has_duplicates([X | Xs]) -> lists:member(X, Xs).
