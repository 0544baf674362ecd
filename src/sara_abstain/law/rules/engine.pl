% The engine's one entry point. Every other file is included into this module.

:- module(sara_law, []).

:- use_module([ library(aggregate), library(apply), library(assoc), library(filesex), library(http/json),
                library(lists), library(occurs), library(ordsets), library(pairs),
                library(solution_sequences) ]).

:- set_prolog_flag(optimise, true).

:- dynamic parameter/2, asked/2, payer_asked/1, checking/0, problem/1, note/2.

:- discontiguous levy/3, term_expansion/2.

term_expansion(include_folder(Folder), Includes) :-
    prolog_load_context(directory, Here),
    directory_file_path(Here, Folder, Path),
    directory_files(Path, Names),
    msort(Names, Sorted),
    findall((:- include(Folder/Name)), ( member(Name, Sorted), file_name_extension(_, pl, Name) ), Includes).

:- include(expansion).
:- include(tracer).
:- include(vocabulary).
include_folder(facts).
include_folder(values).
include_folder(doubts).
:- assertz(expanding).
include_folder(world).
include_folder(sections).
traced_rules.
include_folder(statements).
include_folder(checks).
:- retract(expanding).
:- include(output).

% The first line of Request is our own query. The rest is untrusted, and is only ever read as terms.
assess(Request) :-
    open_string(Request, Stream),
    read_term(Stream, query(Names, Year, Parameters, Check, Prove), []),
    maplist(atom_codes, [Taxpayer|Spouses], Names),
    assertz(asked(Taxpayer, Year)),
    forall(member(Person, [Taxpayer|Spouses]), add_fact(payer_asked(Person))),
    ( Check == true -> assertz(checking) ; true ),
    maplist(assertz, Parameters),
    nb_setval(view, surely),
    (   maplist(completes, [read_facts(Stream, Facts), load_events(Facts), link_events])
    ->  named_verdict(Prove, Verdict)
    ;   errors(Verdict)
    ),
    write_verdict(Verdict).

% A JSON list of requests. Each leaves nothing behind for the next, and writes one line.
assess_each(Json) :-
    atom_json_dict(Json, Requests, []),
    forall(member(Request, Requests), ( snapshot(assess(Request)), nl )).

% Each stage reads what those before it have stored.
assessed(Prove, Verdict) :-
    (   \+ problem(_),
        maplist(completes,
                [ link_parts, resolve_quantities, ( report_all(event_problem), load_meanings ), add_undated,
                  possibly(load_statements), add_maybes, add_divisions, reconcile_wholes, narrow_values,
                  add_conflicts, add_unplaced, verdict(Prove, Verdict) ])
    ->  true
    ;   errors(Verdict)
    ).

completes(Stage) :-
    (   call(Stage)
    ->  \+ problem(_)
    ;   problem(_)
    ->  fail
    ;   throw(error(goal_failed(Stage), _))
    ).

add_note(Text, Events) :-
    add_fact(note(Text, Events)).

report(Format, Arguments) :-
    assertz(problem(Format-Arguments)).

% What is wrong with the clause on this Line.
report(Line, Format, Arguments) :-
    report('line ~w of the facts: ~w', [Line, text(Format-Arguments)]).

report_all(Problem) :-
    forall(call(Problem, Format, Arguments), report(Format, Arguments)).

sorted_by(Key, Values, Sorted) :-
    map_list_to_pairs(Key, Values, Pairs),
    keysort(Pairs, InOrder),
    pairs_values(InOrder, Sorted).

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
