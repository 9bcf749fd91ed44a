/* Replies are lines of JSON. The library for it would double the time that the driver takes to start. */
:- module(judge_reply, [reply/2, message_text/2, json/2]).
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
json(Text, Stream) :-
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
