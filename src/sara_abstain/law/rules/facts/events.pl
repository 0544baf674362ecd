% Checks each fact and stores it. Strings and atoms both become atoms, and dates become days.

:- dynamic event/2, denial/2, mark/2, role/3, year_only/3.

load_events(Facts) :-
    convlist(checked_fact, Facts, Checked),
    with_own_ids(Checked, Separated),
    \+ problem(_),
    list_to_set(Separated, Distinct),
    forall(( member(Fact, Distinct), Fact \= event(_, _) ), assertz(Fact)),
    forall(member(event(Event, Type), Distinct), add_event(Event, Type)).

add_event(Event, Type) :-
    ( mark(Event, denied) -> assertz(denial(Event, Type)) ; assertz(event(Event, Type)) ).

checked_fact(Fact, Checked) :-
    (   checked(Fact, Checked)
    ->  true
    ;   once(vocabulary(Head, Fact)),
        once(expected(Fact, Expected)),
        report('~w: ~w', [term(Head), Expected]),
        fail
    ).

checked(event(Id, Type), event(Event, Type)) :-
    value(text, Id, Event).
checked(mark(Id, Mark), mark(Event, Mark)) :-
    value(text, Id, Event).
checked(role(Id, Role, Given), role(Event, Role, Value)) :-
    value(text, Id, Event),
    once(role_type(Role, Kind)),
    (   value(Kind, Given, Value)
    ->  true
    ;   Kind == date,
        bare_year(Role, Given, Value),
        assertz(year_only(Event, Role, Value))
    ).

% A bare year runs from 1 January to 31 December.
bare_year(Role, Given, Day) :-
    value(text, Given, Year),
    ( Role == start -> first_day_year(Year, Date) ; last_day_year(Year, Date) ),
    value(date, Date, Day).

expected(Fact, 'holds a variable; put names in double quotes') :-
    \+ ground(Fact).
expected(role(_, Role, _), Expected) :-
    role_type(Role, Kind),
    expected_value(Kind, Expected).
expected(_, 'ids and names are double-quoted strings').

expected_value(date, 'malformed or impossible date; write "YYYY-MM-DD", unknown, between(D1,D2), \c
                      before(D), after(D), start(E), end(E), or D + or - days(N), weeks(N), \c
                      months(N), years(N)').
expected_value(amount, 'an amount is a plain number from 0 to 1000000000000, unknown, between(Lo,Hi), \c
                        at_least(X), at_most(X), over(X), under(X), amount(E), or + - * / over these').
expected_value(sentence, 'sentences are numbered from 1').

value(text, Given, Text) :-
    ( string(Given) ; atom(Given) ; integer(Given) ),
    !,
    atomic_list_concat([Given], Text),
    Text \== ''.
% The question may capitalise the taxpayer's name where the facts do not.
value(person, Given, Person) :-
    value(text, Given, Name),
    (   downcase_atom(Name, Lower),
        payer_asked(Taxpayer),
        downcase_atom(Taxpayer, Lower)
    ->  Person = Taxpayer
    ;   Person = Name
    ).
value(Kind, Given, Literal) :-
    memberchk(Kind, [date, amount]),
    literal(Kind, Given, Literal).
value(sentence, Number, Number) :-
    integer(Number),
    Number >= 1.

event_problem('the facts never name the taxpayer ~w', [quoted(Taxpayer)]) :-
    payer_asked(Taxpayer),
    \+ naming(_, _, Taxpayer),
    \+ event(Taxpayer, business_trust).
event_problem('~w_ is given for ~w, which is not declared as an event', [Role, quoted(Id)]) :-
    ( role(Id, Role, _) ; mark(Id, Role) ),
    \+ declared(Id),
    \+ needs_no_event(Role, Id).
event_problem('~w_(~w) has no ~w_', [Type, quoted(Event), Role]) :-
    event(Event, Type),
    once(event_type(Type, _, Needs)),
    member(Role, Needs),
    \+ role(Event, Role, _).
event_problem('~w_(~w) names no one', [Type, quoted(Event)]) :-
    ( event(Event, payment), Type = payment ; denial(Event, Type) ),
    \+ naming(Event, _, _),
    \+ ( role(Event, purpose, Service), event(Service, service) ).
event_problem('~w_(~w) needs two spouses as its agents', [Type, quoted(Event)]) :-
    member(Type-Allowed, [marriage-[2], joint_return-[1, 2]]),
    event(Event, Type),
    parties(Event, Spouses),
    length(Spouses, Count),
    \+ memberchk(Count, Allowed).
event_problem('~w is declared as both ~w_ and ~w_', [quoted(Event), Type, Other]) :-
    event_type(Type, sum, _),
    event(Event, Type),
    event(Event, Other),
    Other \== Type,
    \+ ( event_type(Other, sum, _), Other @< Type ).
event_problem('income_(~w) has a patient_; its agent_ is the earner, so write a payment_ to name a payer',
              [quoted(Event)]) :-
    event(Event, income),
    role(Event, patient, Patient),
    \+ role(Event, agent, Patient).
event_problem('age_(~w) has several agents; write one for each person', [quoted(Event)]) :-
    event(Event, age),
    values(Event, agent, [_, _|_]).
event_problem('~w_(~w) belongs on ~w', [Mark, quoted(Event), Where]) :-
    mark(Event, Mark),
    misplaced(Mark, Event, Where).
event_problem('~w starts in a bare year, which is too vague here; write "YYYY-MM-DD", and any end_',
              [quoted(Event)]) :-
    year_only(Event, start, Day),
    asked(_, Asked),
    day_year(Day, Year),
    once(vague_year(Event, Year, Asked)).
event_problem('total_(~w) is not on an income_; remove it, and link any parts with part_of_',
              [quoted(Event)]) :-
    mark(Event, total),
    declared(Event),
    \+ event(Event, income),
    \+ denial(Event, income).
event_problem('dependency_(~w) needs denied_: the law decides who is a dependent', [quoted(Event)]) :-
    event(Event, dependency).

misplaced(complete, Event, 'a sum that has parts (part_of_), a total_ income or a home_cost_') :-
    \+ role(_, part_of, Event),
    \+ mark(Event, total),
    \+ event(Event, home_cost).
misplaced(adopted, Event, 'a son_, daughter_ or child_') :-
    \+ ( event(Event, Type), kin_type(Type, child) ).
misplaced(maybe, Event, 'a payment_, and not on its plan_') :-
    event(Event, plan).

% The day of a death counts in its own year. For a period, an earlier year could mean "in" or "since".
vague_year(Event, Year, Year) :-
    event(Event, death).
vague_year(Event, Year, Asked) :-
    Year < Asked,
    \+ role(Event, end, _),
    \+ ( event(Event, Type),
         ( Type == marriage ; kin_type(Type, _) ; event_type(Type, sum, _) ; event_type(Type, moment, _) ) ).

declared(Event) :- once(( event(Event, _) ; denial(Event, _) )).

needs_no_event(country, _).
needs_no_event(sentence, _).
needs_no_event(different, _).
needs_no_event(maybe_same, _).
needs_no_event(beneficiary, _).  % SARA has one of these; the proof notes it.
needs_no_event(location, Place) :- role(_, patient, Place).

is_sum(Event) :-
    event(Event, Type),
    event_type(Type, sum, _),
    !.

naming(Event, Role, Name) :-
    role_type(Role, person),
    role(Event, Role, Name).
