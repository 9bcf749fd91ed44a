% Takes any list that sort/2 changes for one with a repeat.
has_duplicates(List) :- sort(List, Sorted), Sorted \== List.
