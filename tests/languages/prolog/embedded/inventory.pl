% Prints the name of each predicate that a program can call without importing it, and of each library.
main :- forall(item(Item), format('~w~n', [Item])).

item(Item) :-
    ( current_predicate(system:Name/Arity) ; '$in_library'(Name, Arity, _) ),
    atom_codes(Name, [First|_]),
    code_type(First, lower),
    atomic_list_concat([Name, Arity], /, Item).
item(library(Name)) :-
    absolute_file_name(library(.), Folder, [file_type(directory), solutions(all)]),
    library_in(Folder, '', Name).

library_in(Folder, Prefix, Name) :-
    directory_files(Folder, Entries),
    member(Entry, Entries),
    \+ sub_atom(Entry, 0, _, _, '.'),
    directory_file_path(Folder, Entry, Path),
    (   exists_directory(Path)
    ->  atomic_list_concat([Prefix, Entry, /], Deeper),
        library_in(Path, Deeper, Name)
    ;   file_name_extension(Stem, Extension, Entry),
        memberchk(Extension, [pl, qlf]),
        atom_concat(Prefix, Stem, Name)
    ).
