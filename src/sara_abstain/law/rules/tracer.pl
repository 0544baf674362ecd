% Every rule in world/ and sections/ is loaded through here, and compiled twice: as written, and as a clause
% of traced//1, which also lists the events that it read and the steps that it took. See docs/law.md.

:- op(700, xfx, says).
:- dynamic next_caption/2, loaded_rule/3.

term_expansion(Section says Wording, []) :- assertz(next_caption(Section, Wording)).
term_expansion(traced_rules, Clauses) :-
    findall(Clause, traced_rule(Clause), Clauses),
    retractall(loaded_rule(_, _, _)).
term_expansion(Rule, Compiled) :-
    prolog_load_context(directory, Path),
    file_base_name(Path, Folder),
    memberchk(Folder, [world, sections]),
    ( Rule = (Head :- Body) -> true ; Head = Rule, Body = true ),
    ( retract(next_caption(Section, Wording)) -> caption(Section, Wording, Caption) ; Caption = none ),
    assertz(loaded_rule(Head, Body, Caption)),
    ( Head = aside(_) -> Compiled = [] ; Compiled = Rule ).

caption(Citation, Wording, caption(Section, Text, Amount)) :-
    ( template(Citation, _-[Section]) -> true ; Section = Citation ),
    (   atomic_list_concat([Words, Result], ' = ', Wording)
    ->  template(Result, _-[Amount])
    ;   Words = Wording,
        Amount = none
    ),
    template(Words, Text).

template(Wording, Format-Arguments) :-
    split_string(Wording, "{}", "", Parts),
    slots(Parts, Words, Arguments),
    atomic_list_concat(Words, '~w', Format).

slots([Last], [Last], []).
slots([Word, Slot|Parts], [Word|Words], [Argument|Arguments]) :-
    term_string(Argument, Slot, [variable_names(Names)]),
    maplist(rule_variable, Names),
    slots(Parts, Words, Arguments).

rule_variable(Name = Variable) :-
    prolog_load_context(variable_names, Names),
    atom_concat('_', Name, Unused),
    (   ( memberchk(Name = Variable, Names) ; memberchk(Unused = Variable, Names) )
    ->  true
    ;   throw(error(existence_error(rule_variable, Name), _))
    ).

traced_rule((traced(Head, Trace, Rest) :- Traced)) :-
    loaded_rule(Head, Body, Caption),
    \+ uncited(Head),
    ( \+ loaded_rule(aside(Head), _, _) -> Whole = Body ; Whole = (Body, all_of(_, aside(Head), _)) ),
    (   Caption = caption(Section, Text, Amount)
    ->  Trace = [step(Section, Text, Amount, Below)|Rest],
        tracing(Whole, Below, [], Traced)
    ;   tracing(Whole, Trace, Rest, Traced)
    ).

% What no clause here enters, such as a negation or a findall/3, leaves no trace.
tracing(Goal, Trace, Rest, Traced) :- enters(Goal, Trace, Rest, Traced), !.
tracing(Goal, Trace, Rest, (Goal, Trace = Rest)).

enters((A, B), Trace, Rest, (X, Y)) :- tracing(A, Trace, Next, X), tracing(B, Next, Rest, Y).
enters((A -> B), Trace, Rest, (X -> Y)) :- tracing(A, Trace, Next, X), tracing(B, Next, Rest, Y).
enters((A ; B), Trace, Rest, (X ; Y)) :- tracing(A, Trace, Rest, X), tracing(B, Trace, Rest, Y).
enters(once(A), Trace, Rest, (X -> true)) :- tracing(A, Trace, Rest, X).
enters(all_of(Value, A, Values), Trace, Rest,
             (findall(Value-Start-End, X, Found), joined(Found, Values, Trace, Rest))) :-
    tracing(A, Start, End, X).
enters(sum_of(Value, A, Sum), Trace, Rest, X) :-
    tracing((all_of(Value, A, Values), added(Values, Sum)), Trace, Rest, X).
enters(sum_over(Value, Candidates, A, Sum), Trace, Rest, X) :-
    enters(sum_of(Value, (call(Candidates), A), Sum), Trace, Rest, X).
enters(Read, Trace, Rest, (Read, Trace = [Event|Rest])) :-
    ( Read = holds(_, Event, _, _) ; Read = amount_of(Event, _) ; Read = type_of(Event, _) ).
enters(Goal, Trace, Rest, traced(Goal, Trace, Rest)) :-
    \+ \+ loaded_rule(Goal, _, _),
    \+ uncited(Goal).

% These read no event, or would bring every birth and death into each step.
uncited(life(_, _)).
uncited(overlaps(_, _, _, _)).
uncited(common_span(_, _, _)).
uncited(year_span(_, _, _)).
uncited(date_day(_, _, _, _)).
uncited(younger(_, _, _)).

joined([], [], Rest, Rest).
joined([Value-Trace-Next|Found], [Value|Values], Trace, Rest) :- joined(Found, Values, Next, Rest).

all_of(Value, Goal, Values) :- findall(Value, Goal, Values).

sum_of(Value, Goal, Sum) :- findall(Value, Goal, Values), added(Values, Sum).

untraced(Goal) :- call(Goal).

% Each event on which some solution of Goal rests.
used_event(Goal, Event) :-
    traced(Goal, Trace, []),
    trace_event(Trace, Event).

trace_event(Trace, Event) :-
    member(Entry, Trace),
    ( Entry = step(_, _, _, Below) -> trace_event(Below, Event) ; Event = Entry ).
