%% Verdict WA: compares the first number with the others, and forgets to go on.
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
    case [N || N <- Unit, N > 0] of
        [] -> true;
        [First | Rest] -> not lists:member(First, Rest)
    end.
