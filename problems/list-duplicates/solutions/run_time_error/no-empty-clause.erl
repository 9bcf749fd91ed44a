%% Has no clause for the empty list.
-module(practice).
-export([has_duplicates/1]).

has_duplicates([X | Xs]) -> lists:member(X, Xs) orelse has_duplicates(Xs).
