%% Verdict WA: takes k to be half of m, which is true of the 4 by 4 board alone.
-module(khf1).
-export([consistent/1]).

consistent(Rows) ->
    M = length(Rows),
    K = M div 2,
    Columns = [[lists:nth(C, Row) || Row <- Rows] || C <- lists:seq(1, M)],
    Starts = lists:seq(1, M, K),
    Boxes = [box(Rows, K, Top, Left) || Top <- Starts, Left <- Starts],
    lists:all(fun distinct/1, Rows ++ Columns ++ Boxes).

box(Rows, K, Top, Left) ->
    lists:append([lists:sublist(Row, Left, K) || Row <- lists:sublist(Rows, Top, K)]).

distinct(Unit) ->
    Numbers = [N || N <- Unit, N > 0],
    length(lists:usort(Numbers)) =:= length(Numbers).
