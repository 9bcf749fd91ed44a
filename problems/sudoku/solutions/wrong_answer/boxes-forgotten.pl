% Verdict WA: checks the rows and the columns, but not the boxes.
consistent(Board) :-
    findall(R-C-V, (nth0(R, Board, Row), nth0(C, Row, V), V > 0), Cells),
    \+ (append(_, [R1-C1-V|Later], Cells), member(R2-C2-V, Later), sees(R1-C1, R2-C2)).

sees(R-_, R-_).
sees(_-C, _-C).
