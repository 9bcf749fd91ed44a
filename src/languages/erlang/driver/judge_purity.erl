%% Decides whether a submission's tests can share a VM. They can if its code, as compiled, reaches
%% only functions whose effects end with the calling process. Those also run without the kernel
%% application, so such a VM starts in half the time.
-module(judge_purity).
-export([leaves_nothing_behind/1, leaves_nothing_behind/2, is_pure_module/3]).

leaves_nothing_behind(Modules) -> leaves_nothing_behind(Modules, fun(_) -> false end).

%% Another language allows more: IsAlsoPure is given `{Module, Function, Arity}` or `{apply, Arity}`.
leaves_nothing_behind(Modules, IsAlsoPure) ->
    Own = [Module || {Module, _} <- Modules],
    not lists:any(fun is_taken/1, Own) andalso
        lists:all(fun({_, Beam}) -> is_pure_module(Beam, Own, IsAlsoPure) end, Modules).

is_taken(Module) ->
    lists:prefix("judge_", atom_to_list(Module)) orelse is_installed(Module).

%% Looking through the code path takes a quarter as long as compiling, and a class shares its names.
is_installed(Module) ->
    get({installed, Module}) =:= undefined andalso put({installed, Module}, code:which(Module) =/= non_existing),
    get({installed, Module}).

is_pure_module(Beam, Own, IsAlsoPure) ->
    {ok, {_, [{imports, Imports}]}} = beam_lib:chunks(Beam, [imports]),
    Allowed = fun
        ({erlang, exit, 2}) -> false; % unlike exit/1, it ends another process
        ({Module, Function, _} = Call) ->
            lists:member(Module, Own) orelse is_pure(Module, Function) orelse IsAlsoPure(Call)
    end,
    case beam_disasm:file(Beam) of
        {beam_file, _, _, _, _, Functions} ->
            lists:all(Allowed, Imports ++ funs_in(Functions, [])) andalso
                [] =:= [Op || {function, _, _, _, Ops} <- Functions, Op <- Ops, reaches_out(Op, IsAlsoPure)];
        _ ->
            false
    end.

%% Code is not pure if it has a call whose target is known only at run time, sends a message, or
%% runs on loading.
reaches_out({apply_last, Arity, _}, IsAlsoPure) -> not IsAlsoPure({apply, Arity});
reaches_out({apply, _} = Call, IsAlsoPure) -> not IsAlsoPure(Call);
reaches_out(Op, _) -> Op =:= send orelse Op =:= on_load.

%% `fun os:cmd/1` is a constant, and is not among the imports.
funs_in(Fun, Found) when is_function(Fun) -> [erlang:fun_info_mfa(Fun) | Found];
funs_in([Head | Tail], Found) -> funs_in(Tail, funs_in(Head, Found));
funs_in(Tuple, Found) when is_tuple(Tuple) -> funs_in(tuple_to_list(Tuple), Found);
funs_in(Map, Found) when is_map(Map) -> funs_in(maps:to_list(Map), Found);
funs_in(_, Found) -> Found.

is_pure(erlang, Function) ->
    lists:prefix("is_", atom_to_list(Function)) orelse lists:member(Function, [
        '+', '-', '*', '/', 'div', 'rem', 'band', 'bor', 'bxor', 'bnot', 'bsl', 'bsr', '++', '--',
        '==', '/=', '=:=', '=/=', '<', '>', '=<', '>=', 'and', 'or', 'xor', 'not',
        abs, ceil, floor, round, trunc, float, min, max, hd, tl, length, size, phash2,
        element, setelement, append_element, delete_element, insert_element, make_tuple, tuple_size,
        map_get, map_size, bit_size, byte_size, binary_part, split_binary, iolist_size,
        atom_to_binary, atom_to_list, binary_to_float, binary_to_integer, binary_to_list,
        float_to_binary, float_to_list, integer_to_binary, integer_to_list, iolist_to_binary,
        list_to_binary, list_to_float, list_to_integer, list_to_tuple, tuple_to_list,
        error, exit, throw, raise, get, put, erase, get_keys, self, make_ref, get_module_info,
        display, monotonic_time, system_time, timestamp
    ]);
is_pure(io, Function) ->
    lists:member(Function, [format, fwrite, nl, put_chars, write]);
is_pure(io_lib, Function) ->
    lists:member(Function, [format, fwrite, write]);
is_pure(Module, _) ->
    lists:member(Module, [
        array, binary, dict, gb_sets, gb_trees, lists, maps, math, orddict, ordsets, proplists,
        queue, rand, sets, string, unicode
    ]).
