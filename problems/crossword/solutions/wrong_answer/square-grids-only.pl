% Verdict WA: takes the number of rows for the number of columns.
cruzadas :-
    quadro(Rows),
    palavras(Words),
    columns(Rows, Columns),
    append(Rows, Columns, Lines),
    maplist(runs, Lines, Nested),
    append(Nested, Slots),
    place(Words, Slots),
    maplist(print_row, Rows).

columns(Rows, Columns) :-
    length(Rows, Size),
    numlist(1, Size, Ns),
    maplist(column(Rows), Ns, Columns).

column(Rows, N, Column) :- maplist(nth1(N), Rows, Column).

runs([], [[]]).
runs([X|Xs], [[]|Runs]) :- X == (+), !, runs(Xs, Runs).
runs([X|Xs], [[X|Run]|Runs]) :- runs(Xs, [Run|Runs]).

place([], _).
place(Words, Slots) :-
    map_list_to_pairs(choices(Slots), Words, Pairs),
    keysort(Pairs, [_-Word|Later]),
    pairs_values(Later, Others),
    select(Word, Slots, Free),
    place(Others, Free).

choices(Slots, Word, Count) :- aggregate_all(count, member(Word, Slots), Count).

print_row(Row) :- forall(member(X, Row), (var(X) -> write('_') ; write(X))), nl.
