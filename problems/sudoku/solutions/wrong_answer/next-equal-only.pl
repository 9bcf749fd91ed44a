% Verdict WA: a cut compares each number with its next occurrence only.
consistent(Board) :-
    findall(R-C-V, (nth0(R, Board, Row), nth0(C, Row, V), V > 0), Cells),
    length(Board, M),
    K is integer(sqrt(M)),
    \+ (append(_, [R1-C1-V|Later], Cells), next(V, Later, R2-C2), sees(K, R1-C1, R2-C2)).

next(V, Cells, R-C) :- member(R-C-V, Cells), !.

sees(_, R-_, R-_).
sees(_, _-C, _-C).
sees(K, R1-C1, R2-C2) :- R1 // K =:= R2 // K, C1 // K =:= C2 // K.
