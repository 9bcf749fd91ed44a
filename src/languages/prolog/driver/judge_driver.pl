/* The program that runs inside the sandbox, from a saved state. It loads a submission once and
 * replies with what the load said. Then it forks for each request, so that no test sees what
 * another has done. If the reply calls the program stateless, the judge may put the line `in place`
 * before a request, which is then served without a fork.
 *
 * Its first argument is a term, `job(Mode, File, Words, StackBytes, Companions)`,
 * with the Companions of judge_provided.pl. Mode is:
 *
 *   call(Entry, Facts, Forks, DeadlineMs)   serve requests, each a line `test(Facts, Goal).`
 *   call(sheet, [], Forks, DeadlineMs)      serve those of judge_sheet.pl, each `query(Job).`
 *   call(suite(File), [], Forks, DeadlineMs) serve those of judge_plunit.pl, each `suite(Job).`
 *   check                                   only reply; of the directives, run just the declarations
 *   scan(Tests)                             only reply, with what judge_scan.pl finds
 *   script                                  run a stdin/stdout program, on any further arguments
 */
:- module(judge_driver, [main/0]).
:- set_module(base(system)).
:- if(exists_source(library(unix))). % Not on Windows or WebAssembly, where nothing forks.
:- use_module(library(unix), [kill/2, wait/2]).
:- endif.
:- use_module(judge_call).
:- use_module(judge_libraries).
:- use_module(judge_load).
:- use_module(judge_provided, [set_companions/2]).
:- use_module(judge_purity).
:- use_module(judge_query).
:- use_module(judge_reply).
:- use_module(judge_scan, [scan/4]).
:- use_module(judge_sheet).
:- use_module(judge_steps, [with_steps/3]).

:- dynamic channels/2.

main :-
    once(( command_line(All), lists:append(_, [Text|Arguments], All), sub_atom(Text, 0, _, _, 'job(') )),
    term_to_atom(job(Mode, File, Words, StackBytes, Provided-Further), Text),
    set_companions(Provided, Further),
    (   current_prolog_flag(emscripten, true) -> StackLimit is min(StackBytes, 1 << 31) ; StackLimit = StackBytes ),
    set_prolog_flag(stack_limit, StackLimit),
    allow_threads(Words),
    set_prolog_flag(argv, Arguments),
    set_prolog_flag(encoding, utf8),
    prompt(_, ''),
    forall(lists:member(Stream, [user_input, user_output, user_error]),
           set_stream(Stream, encoding(utf8))),
    % SWI-Prolog flushes each line by default, and an interactive program may count on that.
    (   getenv('INTERACTING', _) -> Buffer = line ; Buffer = full ),
    set_stream(user_output, buffer(Buffer)),
    run(Mode, File, Words).

command_line(Words) :-
    current_prolog_flag(argv, Words).
% Without a job, the sandbox takes a checkpoint of this process, and restores it for each submission.
command_line(Words) :-
    current_prolog_flag(pid, Self),
    unix:kill(Self, usr1),
    open('/proc/self/cmdline', read, Stream, [encoding(utf8)]),
    read_string(Stream, _, Line),
    close(Stream),
    atomic_list_concat(Ended, '\0\', Line),
    lists:append(Words, [''], Ended).

% Threads are off unless the program names them, or engines, which need them too.
% A collector's thread would not survive a fork.
allow_threads(Words) :-
    (   \+ current_prolog_flag(emscripten, true),
        lists:member(Word, Words),
        lists:member(Start, [engine_create, lazy_findall, thread_create, thread_pool, concurrent, first_solution]),
        sub_atom(Word, 0, _, _, Start)
    ->  set_prolog_flag(gc_thread, false),
        set_prolog_flag(threads, true)
    ;   true
    ).

run(script, File, _) :-
    run_script(File).
run(scan(Tests), File, Words) :-
    open_replies(Replies),
    scan(File, Tests, Words, Reply),
    reply(Replies, Reply).
run(check, File, _) :-
    open_replies(Replies),
    load_quietly(check, File),
    reply_with_notes(Replies, []).
run(call(Entry, Facts, Forks, DeadlineMs), File, Words) :-
    open_replies(Replies),
    getenv('REQUESTS', Path),
    open(Path, read, Requests, [encoding(utf8), bom(false)]),
    open_streams(Before),
    prepare_queries(DeadlineMs, Words),
    before_load(Entry),
    load_quietly(call, File),
    after_load(Entry, Words),
    clear_facts(Facts),
    load_libraries_for(Words),
    % Children would share the position of a file that the load left open.
    (   open_streams(Before) -> Reusable = true ; Reusable = false ),
    (   Forks == true, \+ current_prolog_flag(emscripten, true), leaves_nothing_behind(Entry)
    ->  Stateless = true
    ;   Stateless = false
    ),
    reply_with_notes(Replies, [reusable-Reusable, stateless-Stateless]),
    serve(Forks, Requests, Replies).

before_load(sheet).
before_load(suite(_)) :- judge_plunit:leave_out_own_tests.
before_load(Name/Arity) :- free_entry(Name/Arity).

after_load(sheet, Words) :- prepare_sheet(Words).
after_load(suite(File), _) :- excuse_unread_clauses, judge_plunit:load_suite(File).
after_load(Name/Arity, _) :- check_entry(Name/Arity).

open_replies(Replies) :-
    getenv('REPLIES', Path),
    open(Path, append, Replies, [encoding(utf8)]),
    mark(Replies).

% Tells the judge that whatever goes wrong from here on is the submission's doing.
mark(Replies) :-
    put_char(Replies, +),
    flush_output(Replies).

open_streams(Streams) :-
    findall(Stream, stream_property(Stream, file_name(_)), Streams).

reply_with_notes(Replies, Others) :-
    load_notes(Notes),
    reply(Replies, json([notes-Notes|Others])).

% On WebAssembly the host runs this loop, and copies memory in place of a fork: see judge_embedded.pl.
serve(_, Requests, Replies) :-
    current_prolog_flag(emscripten, true), !,
    assertz(channels(Requests, Replies)).
serve(Forks, Requests, Replies) :-
    repeat,
    read_string(Requests, "\n", "", Separator, Request),
    (   Separator == -1
    ->  halt(0)
    ;   Request == "in place"
    ->  answer_in_place(Requests, Replies),
        fail
    ;   Forks == true
    ->  unix:fork_(Child),
        (   Child == child -> answer_and_wait(Request, Requests, Replies) ; reap(Child, Replies) ),
        fail
    ;   answer(Request, Replies),
        halt(0)
    ).

answer_next :-
    channels(Requests, Replies),
    read_string(Requests, "\n", "", _, Request),
    reseed,
    catch(answer(Request, Replies), _, fail).

% The column is all of a stream's state that a stateless program can see, by way of format/2.
answer_in_place(Requests, Replies) :-
    read_string(Requests, "\n", "", _, Request),
    (   catch(answer(Request, Replies), _, fail) -> true ; halt(1) ),
    set_stream(user_output, line_position(0)),
    set_stream(user_error, line_position(0)).

% The supervisor measures the child, and then kills it, which runs none of the submission's hooks.
answer_and_wait(Request, Requests, Replies) :-
    close(Requests),
    reseed,
    (   catch(answer(Request, Replies), _, fail) -> sleep(3600) ; true ),
    halt(1).

reap(Child, Replies) :-
    wait(Child, Status),
    (   Status = exited(Code) -> reply(Replies, json([exited-Code]))
    ;   arg(1, Status, Signal), reply(Replies, json([signalled-Signal]))
    ).

answer(Request, Replies) :-
    mark(Replies),
    term_string(Asked, Request, [module(judge_driver), double_quotes(string)]),
    outcome_of(Asked, Outcome),
    reply(Replies, Outcome).

outcome_of(steps(Limit, Asked), json([steps-Steps|Pairs])) :-
    with_steps(Limit, outcome_of(Asked, json(Pairs)), Steps).
outcome_of(test(Facts, Goal), Outcome) :-
    call_submission(Facts, Goal, Outcome).
outcome_of(suite(Job), Outcome) :-
    judge_plunit:answer_suite(Job, Outcome).
outcome_of(query(Job), Outcome) :-
    answer_query(Job, Outcome).
