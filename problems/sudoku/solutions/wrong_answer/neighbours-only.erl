%% Verdict WA: compares each number with the next one, having forgotten to sort.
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
    differ([N || N <- Unit, N > 0]).

differ([A, B | Rest]) -> A =/= B andalso differ([B | Rest]);
differ(_) -> true.
