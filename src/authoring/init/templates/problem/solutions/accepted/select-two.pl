has_pair(Numbers, Target) :-
    select(First, Numbers, Others),
    Second is Target - First,
    memberchk(Second, Others).
