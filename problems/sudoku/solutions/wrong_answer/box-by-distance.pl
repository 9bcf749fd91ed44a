% Verdict WA: takes any two squares less than k apart to be in one box.
consistent(Board) :-
    findall(R-C-V, (nth0(R, Board, Row), nth0(C, Row, V), V > 0), Cells),
    length(Board, M),
    K is integer(sqrt(M)),
    \+ (append(_, [R1-C1-V|Later], Cells), member(R2-C2-V, Later), sees(K, R1-C1, R2-C2)).

sees(_, R-_, R-_).
sees(_, _-C, _-C).
sees(K, R1-C1, R2-C2) :- abs(R1 - R2) < K, abs(C1 - C2) < K.
