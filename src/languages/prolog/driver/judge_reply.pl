/* Replies are lines of JSON. The library for it would double the time that the driver takes to start. */
:- module(judge_reply, [reply/2, message_text/2, term_json/4]).
:- set_module(base(system)).
:- use_module(judge_hints, [procedure_hint/2, syntax_hint/3]).

reply(Stream, Value) :-
    json(Value, Stream),
    nl(Stream),
    flush_output(Stream).

json(raw(Json), Stream) :- !, write(Stream, Json).
json(json(Pairs), Stream) :- !, sequence(Pairs, '{', '}', Stream).
json(Key-Value, Stream) :- !, format(Stream, '"~a":', [Key]), json(Value, Stream).
json(List, Stream) :- is_list(List), !, sequence(List, '[', ']', Stream).
json(Value, Stream) :- ( integer(Value) ; Value == true ; Value == false ), !, write(Stream, Value).
json(Text, Stream) :- quoted(Text, Stream).

quoted(Text, Stream) :-
    atom_codes(Text, Codes),
    put_char(Stream, '"'),
    forall(lists:member(Code, Codes), character(Code, Stream)),
    put_char(Stream, '"').

sequence(Items, Open, Close, Stream) :-
    put_char(Stream, Open),
    forall(lists:nth0(Index, Items, Item),
           ( ( Index > 0 -> put_char(Stream, ',') ; true ), json(Item, Stream) )),
    put_char(Stream, Close).

character(Code, Stream) :-
    (   ( Code < 0x20 ; Code == 0'" ; Code == 0'\\ )
    ->  High is Code >> 4, Low is Code /\ 15,
        format(Stream, '\\u00~16r~16r', [High, Low])
    ;   put_code(Stream, Code)
    ).

%!  term_json(+Term, +Room, -Left, -Json) is det.
%
%   An answer, in the form that reply-term.ts reads. Each part uses up some Room, and where there
%   is none Left, or the term is too deep, `null` stands for the rest.
term_json(Term, Room, Left, Json) :-
    (   cyclic_term(Term)
    ->  Left is Room - 1,
        Json = "{\"other\":\"a cyclic term\"}"
    ;   with_output_to(string(Json), part(Term, 1000, Room, Left))
    ).

part(Term, Depth, Room, Left) :-
    part_bytes(Term, Bytes),
    Rest is Room - 1 - Bytes // 16,
    (   Rest >= 0, Depth > 0
    ->  Inner is Depth - 1,
        whole_part(Term, Inner, Rest, Left)
    ;   Left = -1,
        write(null)
    ).

part_bytes(Term, Bytes) :- integer(Term), !, Bytes is msb(abs(Term) + 1) // 4.
part_bytes(Term, Bytes) :- ( atom(Term) ; string(Term) ), !, atom_length(Term, Bytes).
part_bytes(Term, Bytes) :- compound(Term), compound_name_arity(Term, Name, _), atom(Name), !, atom_length(Name, Bytes).
part_bytes(_, 0).

whole_part(Term, _, Room, Room) :- var(Term), !, write('{"variable":true}').
whole_part(Term, _, Room, Room) :- integer(Term), !,
    (   abs(Term) < 1 << 53 -> write(Term) ; format('{"hex":"~16r"}', [Term]) ).
whole_part([], _, Room, Room) :- !, write([]).
whole_part([Head|Tail], Depth, Room, Left) :- !,
    write('{"list":['),
    items([Head|Tail], Depth, Room, Rest, End),
    (   End == [] -> Left = Rest, write(']}') ; write('],"tail":'), part(End, Depth, Rest, Left), write('}') ).
whole_part(Term, Depth, Room, Left) :-
    compound(Term), compound_name_arguments(Term, Name, Arguments), atom(Name), !,
    write('{"name":'), quoted(Name, current_output), write(',"arguments":['),
    (   Arguments == [] -> Left = Room ; items(Arguments, Depth, Room, Left, _) ),
    write(']}').
whole_part(Term, _, Room, Room) :-
    (   atom(Term) -> quoted(Term, current_output)
    ;   string(Term) -> json(json([string-Term]), current_output)
    ;   float(Term), float_class(Term, Class), Class \== nan, Class \== infinite
    ->  format('{"float":"~16e"}', [Term])
    ;   message_text(format('~W', [Term, [quoted(true), max_depth(6)]]), Text),
        json(json([other-Text]), current_output)
    ).

items([Item|Items], Depth, Room, Left, End) :-
    part(Item, Depth, Room, Rest),
    (   Rest < 0 -> Left = Rest, End = []
    ;   nonvar(Items), Items = [_|_] -> put_char(','), items(Items, Depth, Rest, Left, End)
    ;   Left = Rest, End = Items
    ).

%!  message_text(+Message, -Text) is det.
%
%   The start of what Prolog would print for a message term.
message_text(Message, Text) :-
    (   catch(printed(Message, Whole), _, fail)
    ->  true
    ;   format(string(Whole), '~W', [Message, [quoted(true), max_depth(12)]])
    ),
    (   sub_string(Whole, 0, 1000, _, Start) -> true ; Start = Whole ),
    split_string(Start, "", " \n", [Text]).

% Prolog's own wording for this one would search the whole library for near misses.
printed(error(existence_error(procedure, Indicator), _), Text) :- !,
    strip_module(user:Indicator, Module, Plain),
    format(string(Fault), 'Unknown procedure: ~q', [Plain]),
    hinted(Fault, procedure_hint(Module:Plain), Text).
printed(syntax_error_at(What, Place), Text) :- !,
    printed(error(syntax_error(What), _), Fault),
    hinted(Fault, syntax_hint(What, Place), Text).
printed(Message, Text) :-
    '$messages':translate_message(Message, Lines, []),
    with_output_to(string(Text), print_message_lines(current_output, '', Lines)).

hinted(Fault, Adviser, Text) :-
    (   catch(call(Adviser, Hint), _, fail)
    ->  split_string(Fault, "", " \n", [Sentence]),
        format(string(Text), '~w. ~w', [Sentence, Hint])
    ;   Text = Fault
    ).
