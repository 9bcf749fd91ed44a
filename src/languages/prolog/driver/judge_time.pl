/* Time limits for the embedded Prolog, which has no signals and so no library(time), nor SICStus's
 * library(timeout). The clock is read at Prolog's heartbeat instead. */
:- module(judge_time, [call_with_time_limit/2, time_out/3]).
:- set_module(base(system)).

:- meta_predicate call_with_time_limit(+, 0), time_out(0, +, -).
:- dynamic deadline/2.

% In units of 16 inferences.
heartbeat_interval(256).

supplied(time, call_with_time_limit/2).
supplied(timeout, time_out/3).

call_with_time_limit(Seconds, Goal) :-
    within(Seconds, Goal, time_limit_exceeded).

time_out(Goal, Ms, Result) :-
    flag('$judge_time_outs', Id, Id + 1),
    Seconds is Ms / 1000,
    catch(( within(Seconds, Goal, time_out(Id)), Ending = success ), time_out(Id), Ending = time_out),
    Result = Ending.

within(Seconds, Goal, Ball) :-
    get_time(Now),
    Deadline is Now + Seconds,
    current_prolog_flag(heartbeat, Before),
    heartbeat_interval(Interval),
    setup_call_cleanup(( asserta(deadline(Deadline, Ball), Clause), set_prolog_flag(heartbeat, Interval) ),
                       ( check, once(Goal), check ),
                       ( set_prolog_flag(heartbeat, Before), ignore(erase(Clause)) )).

check :-
    get_time(Now),
    (   deadline(Deadline, Ball), Now >= Deadline -> throw(Ball) ; true ).

:- multifile prolog:heartbeat/0, user:prolog_load_file/2, user:exception/3.

% Ahead of the clause in judge_query.pl, whose deadline is for loading.
prolog:heartbeat :- judge_time:deadline(_, _), !, judge_time:check.

user:prolog_load_file(Module:library(Library), _) :-
    judge_time:supplied(Library, Indicator),
    (   current_predicate(Module:Indicator) -> true ; Module:import(judge_time:Indicator) ).

% SWI-Prolog's library is autoloaded.
user:exception(undefined_predicate, Missing, retry) :-
    strip_module(user:Missing, Module, Indicator),
    judge_time:supplied(time, Indicator),
    Module:import(judge_time:Indicator).
