/** The portable guard

Prolog code reaches the operating system only through predicates that are written in C. This guard destroys
all but those in allowed_predicates.txt, so it needs no analysis of the program: a goal that is built at run
time, or hidden in a hook or a library, finds the same stubs. Nothing here has to be protected from the
program, which could replace a stub but never get the C code back.
*/
:- module(sandbox_portable_guard, []).
:- set_module(base(system)).

install :-
    setup_call_cleanup(
        set_prolog_flag(access_level, system),      % Also shows the modules whose names start with $.
        ( findall(Predicate, allowed(Predicate), Allowed),
          findall(Predicate, written_in_c(Predicate), Present),
          forall(( lists:member(Predicate, Present), \+ memberchk(Predicate, Allowed) ), disable(Predicate)),
          forall(substitute(Head, Body), replace(system:Head, Body))
        ),
        set_prolog_flag(access_level, user)).

written_in_c(Module:Name/Arity) :-
    current_module(Module),
    '$c_current_predicate'(_, Module:Head),
    '$get_predicate_attribute'(Module:Head, foreign, 1),
    \+ '$get_predicate_attribute'(Module:Head, imported, _),
    functor(Head, Name, Arity).

allowed(Module:Name/Arity) :-
    module_property(sandbox_portable_guard, file(Here)),
    absolute_file_name('allowed_predicates.txt', File, [relative_to(Here)]),
    setup_call_cleanup(open(File, read, Stream), read_string(Stream, _, Text), close(Stream)),
    part(Text, "\n", Line),
    \+ sub_string(Line, 0, _, _, "#"),
    part(Line, " ", Entry),
    atomic_list_concat(Fields, /, Entry),
    (   Fields = [Name, Arities]
    ->  Module = system
    ;   Fields = [Module, Name, Arities]
    ),
    part(Arities, ",", Digits),
    number_string(Arity, Digits).

part(Text, Separator, Part) :-
    split_string(Text, Separator, "\r", Parts),
    lists:member(Part, Parts).

substitute(open(File, Mode, Stream), open_library(File, Mode, Stream)).
substitute(open(File, Mode, Stream, _), open_library(File, Mode, Stream)).
substitute(expand_file_name(Pattern, Files), expand_plain_name(Pattern, Files)).
%   main/0 sets a signal handler. That is ignored, because a handler can be the address of any C code.
substitute('$on_signal'(_, _, Old, _), strip_module(Old, _, default)).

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
