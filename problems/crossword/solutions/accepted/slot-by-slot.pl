% Verdict AC: fills the slot that the fewest words fit, or leaves it while there are slots to spare.
cruzadas :-
    quadro(Rows),
    palavras(Words),
    columns(Rows, Columns),
    append(Rows, Columns, Lines),
    maplist(runs, Lines, Nested),
    append(Nested, Runs),
    include(is_slot, Runs, Slots),
    place(Words, Slots),
    maplist(print_row, Rows).

columns([[]|_], []).
columns(Rows, [Column|Columns]) :- maplist(split, Rows, Column, Rests), columns(Rests, Columns).

split([X|Xs], X, Xs).

runs([], [[]]).
runs([X|Xs], [[]|Runs]) :- X == (+), !, runs(Xs, Runs).
runs([X|Xs], [[X|Run]|Runs]) :- runs(Xs, [Run|Runs]).

is_slot([_, _|_]).

place([], _) :- !.
place(Words, Slots) :-
    length(Words, Needed),
    length(Slots, Left),
    Left >= Needed,
    map_list_to_pairs(choices(Words), Slots, Pairs),
    keysort(Pairs, [_-Slot|Later]),
    pairs_values(Later, Free),
    (   select(Slot, Words, Others) ; Others = Words ),
    place(Others, Free).

choices(Words, Slot, Count) :- aggregate_all(count, member(Slot, Words), Count).

print_row(Row) :- forall(member(X, Row), (var(X) -> write('_') ; write(X))), nl.
