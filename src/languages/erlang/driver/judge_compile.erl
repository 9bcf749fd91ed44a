%% Compiles one submission after another. It loads nothing that it compiles, unless the request
%% says that this VM is the submission's own, as one with a parse transform needs.
-module(judge_compile).
-export([serve/0]).

-define(MAX_NOTES, 10).

serve() ->
    code:del_path("."),
    %% Or each of the compiler's modules would first be looked for in most of the other applications.
    code:add_patha(filename:join(code:lib_dir(compiler), "ebin")),
    Channel = judge_channel:open(),
    judge_channel:reply(Channel, ready),
    serve(Channel).

serve(Channel) ->
    {Files, Expected, OwnVm} = binary_to_term(judge_channel:next_request(Channel)),
    judge_channel:reply(Channel, build([unicode:characters_to_list(F) || F <- Files], Expected, OwnVm)),
    serve(Channel).

build([Entry | Others], Expected, OwnVm) ->
    OwnVm andalso [code:load_binary(M, File, Beam) || File <- Others, {ok, M, Beam, _} <- [compile(File)]],
    case compile(Entry) of
        {ok, Module, Beam, Warnings} ->
            Results = [compile(File) || File <- Others],
            Modules = [{Module, Beam} | [{M, B} || {ok, M, B, _} <- Results, M =/= Module]],
            %% A file that does not compile may be a draft that nothing calls; the tests will tell.
            Broken = lists:append([notes('load-error', Errors) || {error, Errors, _} <- Results]),
            #{
                notes => check_entry(Module, Beam, Expected, Entry) ++ Broken ++ notes(warning, Warnings),
                modules => base64:encode(term_to_binary(Modules)),
                pure => judge_purity:leaves_nothing_behind(Modules)
            };
        {error, [], Warnings} ->
            #{notes => notes('compile-error', Warnings)};
        {error, Errors, Warnings} ->
            #{notes => notes('compile-error', Errors) ++ notes(warning, Warnings)}
    end.

%% `maybe` and `else` are atoms up to OTP 26 and keywords from 27, and a student may have either.
compile(File) ->
    case compile(File, []) of
        {error, Errors, Warnings} = Failed ->
            case [Report || {_, Reports} <- Errors, {_, erl_parse, _} = Report <- Reports] of
                [] -> Failed;
                _ -> as_other_release(File, {error, without_echoes(Errors), without_echoes(Warnings)})
            end;
        Compiled ->
            Compiled
    end.

as_other_release(File, Failed) ->
    {Switch, Meaning} = case list_to_integer(erlang:system_info(otp_release)) < 27 of
        true -> {enable, 'erlang.maybe-as-keyword'};
        false -> {disable, 'erlang.maybe-as-atom'}
    end,
    case compile(File, [{feature, maybe_expr, Switch}]) of
        {ok, Module, Beam, Warnings} ->
            Said = {File, [{none, ?MODULE, #{code => Meaning}}]},
            {ok, Module, Beam, [Said | Warnings]};
        _ ->
            Failed
    end.

%% A function with a syntax error is also reported as undefined, and those that it calls as unused.
without_echoes(Files) ->
    Echoes = [undefined_function, unused_function, spec_fun_undefined],
    IsEcho = fun
        ({_, erl_lint, What}) when is_tuple(What) -> lists:member(element(1, What), Echoes);
        (_) -> false
    end,
    [{File, [Report || Report <- Reports, not IsEcho(Report)]} || {File, Reports} <- Files].

compile(File, Options) ->
    case compile:noenv_file(File, [binary, return, {i, "../box/src"} | Options]) of
        {ok, Module, <<"FOR1", _/binary>>, _} = Compiled when is_atom(Module) -> Compiled;
        {error, _, _} = Failed -> Failed;
        _ -> {error, [{File, [{none, ?MODULE, #{code => 'erlang.no-module'}}]}], []}
    end.

check_entry(_, _, any, _) ->
    [];
check_entry(Module, _, {Expected, _, _}, File) when Module =/= Expected ->
    [fault(File, 'erlang.wrong-module', #{expected => quoted(Expected), found => quoted(Module)})];
check_entry(Module, Beam, Expected, File) ->
    {ok, {Module, [{exports, Exports}]}} = beam_lib:chunks(Beam, [exports]),
    [First | _] = Wanted = case Expected of
        {_, Function, Arity} -> [{Function, Arity}];
        main -> [{main, 0}, {main, 1}]
    end,
    Entry = #{entry => text(name(First))},
    Fault = case [name(Export) || {Name, _} = Export <- Exports, Name =/= module_info] of
        [] -> fault(File, 'erlang.no-exports', Entry);
        Names -> fault(File, 'erlang.other-exports', Entry#{found => text(lists:join(", ", Names))})
    end,
    [Fault || Wanted -- Exports =:= Wanted].

name({Function, Arity}) -> io_lib:format("~tw/~w", [Function, Arity]).

quoted(Atom) -> text(io_lib:format("~tw", [Atom])).

%% The judge's own words are sent as a code of messages/en/erlang.ts, with its values.
fault(File, Code, Values) ->
    #{code => 'compile-error', file => text(File), message => #{code => Code, values => Values}}.

notes(Code, Reports) ->
    Flat = [{File, Report} || {File, InFile} <- Reports, Report <- InFile],
    [note(Code, File, Report) || {File, Report} <- lists:sublist(Flat, ?MAX_NOTES)].

note(Code, File, {Location, Source, Description}) ->
    Message = case Source of
        ?MODULE -> Description;
        erl_parse when Description =:= ["syntax error before: ", []] ->
            #{code => 'erlang.no-full-stop'};
        _ -> text(try Source:format_error(Description) catch _:_ -> io_lib:format("~tP", [Description, 20]) end)
    end,
    Note = #{code => Code, file => text(File), message => Message},
    case Location of
        {Line, _} -> Note#{line => Line};
        Line when is_integer(Line) -> Note#{line => Line};
        _ -> Note
    end.

text(Characters) ->
    case catch unicode:characters_to_binary(Characters) of
        Text when is_binary(Text) -> Text;
        _ -> text(io_lib:format("~W", [Characters, 20]))
    end.
