% Verdict WA: fails unless every slot gets a word.
cruzadas :-
    quadro(Rows),
    palavras(Words),
    columns(Rows, Columns),
    append(Rows, Columns, Lines),
    maplist(runs, Lines, Nested),
    append(Nested, Slots),
    place(Words, Slots),
    maplist(print_row, Rows).

columns([[]|_], []).
columns(Rows, [Column|Columns]) :- maplist(split, Rows, Column, Rests), columns(Rests, Columns).

split([X|Xs], X, Xs).

runs([], [[]]).
runs([X|Xs], [[]|Runs]) :- X == (+), !, runs(Xs, Runs).
runs([X|Xs], [[X|Run]|Runs]) :- runs(Xs, [Run|Runs]).

place([], Free) :- \+ member([_, _|_], Free).
place(Words, Slots) :-
    map_list_to_pairs(choices(Slots), Words, Pairs),
    keysort(Pairs, [_-Word|Later]),
    pairs_values(Later, Others),
    select(Word, Slots, Free),
    place(Others, Free).

choices(Slots, Word, Count) :- aggregate_all(count, member(Word, Slots), Count).

print_row(Row) :- forall(member(X, Row), (var(X) -> write('_') ; write(X))), nl.
