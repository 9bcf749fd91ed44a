% Wrong: it may add a number to itself.
has_pair(Numbers, Target) :-
    member(First, Numbers),
    Second is Target - First,
    memberchk(Second, Numbers).
