% Verdict WA: takes every box to be 3 by 3, as in a newspaper.
consistent(Board) :-
    findall(R-C-V, (nth0(R, Board, Row), nth0(C, Row, V), V > 0), Cells),
    K = 3,
    \+ (append(_, [R1-C1-V|Later], Cells), member(R2-C2-V, Later), sees(K, R1-C1, R2-C2)).

sees(_, R-_, R-_).
sees(_, _-C, _-C).
sees(K, R1-C1, R2-C2) :- R1 // K =:= R2 // K, C1 // K =:= C2 // K.
