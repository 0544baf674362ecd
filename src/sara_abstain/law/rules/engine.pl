% The engine's one entry point. Every other file is included into this module.

:- module(sara_law, []).

:- use_module([ library(aggregate), library(apply), library(assoc), library(filesex), library(http/json),
                library(lists), library(ordsets), library(pairs), library(solution_sequences) ]).

:- set_prolog_flag(optimise, true).

:- dynamic parameter/2, asked/2, problem/1, note/2.

:- discontiguous levy/3, term_expansion/2.

term_expansion(include_folder(Folder), Includes) :-
    prolog_load_context(directory, Here),
    directory_file_path(Here, Folder, Path),
    directory_files(Path, Names),
    msort(Names, Sorted),
    findall((:- include(Folder/Name)), ( member(Name, Sorted), file_name_extension(_, pl, Name) ), Includes).

:- include(tracer).
:- include(vocabulary).
include_folder(facts).
include_folder(world).
include_folder(sections).
traced_rules.
include_folder(checks).
:- include(output).

% The first line of Request is our own query. The rest is untrusted, and is only ever read as terms.
assess(Request) :-
    open_string(Request, Stream),
    read_term(Stream, query(Codes, Year, Parameters, Check, Prove), []),
    atom_codes(Taxpayer, Codes),
    assertz(asked(Taxpayer, Year)),
    maplist(assertz, Parameters),
    (   completes(read_facts(Stream, Facts)),
        completes(load_events(Facts)),
        completes(load_statements),
        completes(verdict(Check, Prove, Verdict))
    ->  true
    ;   Verdict = unreadable
    ),
    write_verdict(Verdict).

completes(Stage) :-
    (   call(Stage)
    ->  \+ problem(_)
    ;   problem(_)
    ->  fail
    ;   throw(error(goal_failed(Stage), _))
    ).

report(Format, Arguments) :-
    assertz(problem(Format-Arguments)).

grouped(Pairs, Groups) :-
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups).

distinct_values(Template, Goal, Values) :-
    findall(Template, Goal, Found),
    sort(Found, Values).

each(Template, Goal) :-
    distinct_values(Template, Goal, Values),
    member(Template, Values).

reachable(Link, Starts, Nodes) :-
    empty_assoc(None),
    foldl(visit(Link), Starts, None, Seen),
    assoc_to_keys(Seen, Nodes).

visit(Link, Node, Before, After) :-
    (   get_assoc(Node, Before, _)
    ->  After = Before
    ;   put_assoc(Node, Before, seen, Seen),
        findall(Next, call(Link, Node, Next), Neighbours),
        foldl(visit(Link), Neighbours, Seen, After)
    ).

% Builds the index of the traced rules once, rather than in each job.
:- initialization(\+ traced(no_rule, _, _)).
