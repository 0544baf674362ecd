/** The portable guard

Prolog code reaches the operating system only through predicates that are written in C. This guard destroys
those that can do harm, so it needs no analysis of the program: a goal that is built at run time, or hidden
in a hook or a library, finds the same stubs. Nothing here has to be protected from the program, which could
replace a stub but never get the C code back.
*/
:- module(sandbox_portable_guard, []).
:- set_module(base(system)).

install :-
    findall(Predicate, forbidden(Predicate), Forbidden),
    setup_call_cleanup(
        set_prolog_flag(access_level, system),
        ( forall(lists:member(Predicate, Forbidden), disable(Predicate)),
          forall(substitute(Head, Body), replace(system:Head, Body))
        ),
        set_prolog_flag(access_level, user)).

forbidden(Module:Name/Arity) :-
    current_module(Module),
    '$c_current_predicate'(_, Module:Head),
    '$get_predicate_attribute'(Module:Head, foreign, 1),
    \+ '$get_predicate_attribute'(Module:Head, imported, _),
    functor(Head, Name, Arity),
    (   Module == system
    ->  dangerous(_, Names),
        memberchk(Name, Names)
    ;   \+ harmless_extension(Module)
    ).

dangerous(commands, [shell, open_xterm, '$open_xterm', '$trap_gdb', win_exec, win_shell]).
dangerous(files,
          [ open, see, tell, append, protocol, protocola, tmp_file, '$tmp_file_stream', delete_file,
            rename_file, make_directory, delete_directory, directory_files, '$mark_executable',
            expand_file_name, '$open_wic', '$qlf_open', '$qlf_info', '$qlf_sources', '$qlf_versions',
            '$qlf_is_compatible', '$rc_handle'
          ]).
dangerous(native_code,
          [ open_shared_object, '$open_shared_object', call_shared_object_function, close_shared_object,
            '$qlf_load', '$vm_assert', fast_read, fast_term_serialized
          ]).

%   The C extensions that survive if a trusted file has loaded them.
harmless_extension(sandbox_runner).
harmless_extension(time).
harmless_extension(read_util).
harmless_extension(json).

substitute(open(File, Mode, Stream), open_library(File, Mode, Stream)).
substitute(open(File, Mode, Stream, _), open_library(File, Mode, Stream)).
substitute(expand_file_name(Pattern, Files), expand_plain_name(Pattern, Files)).

disable(Module:Name/Arity) :-
    functor(Head, Name, Arity),
    replace(Module:Head, sandbox_runner:refuse(Name/Arity)).

replace(Module:Head, Body) :-
    functor(Head, Name, Arity),
    redefine_system_predicate(Module:Head),
    assertz((Module:Head :- sandbox_portable_guard:Body)),
    compile_predicates([Module:Name/Arity]),
    '$set_predicate_attribute'(Module:Head, system, true),
    \+ predicate_property(Module:Head, foreign).

%   Libraries still load on demand, and a missing file is the usual error, not a refusal.
open_library(File, read, Stream) :-
    File \= pipe(_),
    absolute_file_name(File, Path),
    (   sandbox_runner:open_library(Path, Stream)
    ->  set_stream(Stream, file_name(Path)),
        set_stream(Stream, encoding(utf8)),
        ignore(set_stream(Stream, encoding(bom)))
    ;   \+ access_file(Path, exist)
    ->  throw(error(existence_error(source_sink, File), context(system:open/4, 'No such file or directory')))
    ),
    !.
open_library(File, Mode, _) :-
    sandbox_runner:refuse(open(File, Mode)).

%   consult/1 expands every name, but only a wildcard needs a folder to be listed.
expand_plain_name(Pattern, Files) :-
    (   split_string(Pattern, "*?[{", "", [Name])
    ->  atom_string(File, Name),
        Files = [File]
    ;   sandbox_runner:refuse(expand_file_name(Pattern))
    ).
