%% Verdict WA: counts the numbers from 1 to m - 1, as if they started at 0.
-module(khf1).
-export([consistent/1]).

consistent(Rows) ->
    M = length(Rows),
    K = round(math:sqrt(M)),
    Columns = [[lists:nth(C, Row) || Row <- Rows] || C <- lists:seq(1, M)],
    Starts = lists:seq(1, M, K),
    Boxes = [box(Rows, K, Top, Left) || Top <- Starts, Left <- Starts],
    lists:all(fun distinct/1, Rows ++ Columns ++ Boxes).

box(Rows, K, Top, Left) ->
    lists:append([lists:sublist(Row, Left, K) || Row <- lists:sublist(Rows, Top, K)]).

distinct(Unit) ->
    Count = fun(N) -> length([X || X <- Unit, X =:= N]) end,
    lists:all(fun(N) -> Count(N) < 2 end, lists:seq(1, length(Unit) - 1)).
