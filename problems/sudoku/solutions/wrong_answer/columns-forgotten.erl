%% Verdict WA: checks the rows and the boxes, but not the columns.
-module(khf1).
-export([consistent/1]).

consistent(Rows) ->
    M = length(Rows),
    K = round(math:sqrt(M)),
    Starts = lists:seq(1, M, K),
    Boxes = [box(Rows, K, Top, Left) || Top <- Starts, Left <- Starts],
    lists:all(fun distinct/1, Rows ++ Boxes).

box(Rows, K, Top, Left) ->
    lists:append([lists:sublist(Row, Left, K) || Row <- lists:sublist(Rows, Top, K)]).

distinct(Unit) ->
    Numbers = [N || N <- Unit, N > 0],
    length(lists:usort(Numbers)) =:= length(Numbers).
