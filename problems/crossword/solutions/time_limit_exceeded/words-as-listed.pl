% Verdict TLE: takes the words as they are listed, which the large grids punish.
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

place([], _).
place([Word|Words], Slots) :- select(Word, Slots, Free), place(Words, Free).

print_row(Row) :- forall(member(X, Row), (var(X) -> write('_') ; write(X))), nl.
