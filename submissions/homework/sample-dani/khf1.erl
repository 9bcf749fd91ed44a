%% Sample, verdict AC: Sample Ana's program under other names, which the report lists as similar.
-module(khf1).
-export([consistent/1]).

consistent(Board) ->
    Size = round(math:sqrt(length(Board))),
    lists:all(fun unique/1, Board ++ columns(Board) ++ blocks(Board, Size)).

unique(Unit) ->
    Given = [N || N <- Unit, N =/= 0],
    length(Given) =:= length(lists:usort(Given)).

columns([[] | _]) -> [];
columns(Board) -> [[hd(Line) || Line <- Board] | columns([tl(Line) || Line <- Board])].

blocks(Board, Size) ->
    [lists:append(Block) || Stripe <- pieces(Board, Size), Block <- pieces(columns(Stripe), Size)].

pieces([], _) -> [];
pieces(Items, Size) ->
    {Front, Back} = lists:split(Size, Items),
    [Front | pieces(Back, Size)].
