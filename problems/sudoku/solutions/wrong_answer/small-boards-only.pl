% Verdict WA: looks at the first nine rows only.
consistent(Board) :-
    findall(R-C-V, (between(0, 8, R), nth0(R, Board, Row), nth0(C, Row, V), V > 0), Cells),
    length(Board, M),
    K is integer(sqrt(M)),
    \+ (append(_, [R1-C1-V|Later], Cells), member(R2-C2-V, Later), sees(K, R1-C1, R2-C2)).

sees(_, R-_, R-_).
sees(_, _-C, _-C).
sees(K, R1-C1, R2-C2) :- R1 // K =:= R2 // K, C1 // K =:= C2 // K.
