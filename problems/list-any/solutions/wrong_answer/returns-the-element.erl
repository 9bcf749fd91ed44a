%% Returns the element that it finds instead of true.
-module(practice).
-export([any_satisfies/2]).

any_satisfies(Pred, List) -> lists:search(Pred, List).
