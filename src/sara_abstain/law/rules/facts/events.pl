% Checks each fact and stores it. Strings and atoms both become atoms, and dates become days.

:- dynamic event/2, denial/2, mark/2, role/3, year_only/3.

load_events(Facts) :-
    convlist(checked_fact, Facts, Checked),
    with_own_ids(Checked, Separated),
    \+ problem(_),
    list_to_set(Separated, Distinct),
    forall(( member(Fact, Distinct), Fact \= event(_, _) ), assertz(Fact)),
    forall(member(event(Event, Type), Distinct), add_event(Event, Type)),
    forall(event_problem(Format, Arguments), report(Format, Arguments)).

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

expected_value(date, 'malformed or impossible date; write "YYYY-MM-DD"').
expected_value(amount, 'an amount is unknown or a plain number from 0 to 1000000000000').
expected_value(sentence, 'sentences are numbered from 1').

value(text, Given, Text) :-
    ( string(Given) ; atom(Given) ; integer(Given) ),
    !,
    atomic_list_concat([Given], Text),
    Text \== ''.
% The question may capitalise the taxpayer's name where the facts do not.
value(person, Given, Person) :-
    value(text, Given, Name),
    asked(Taxpayer, _),
    (   downcase_atom(Name, Lower),
        downcase_atom(Taxpayer, Lower)
    ->  Person = Taxpayer
    ;   Person = Name
    ).
value(date, Given, Day) :-
    date_parts(Given, Year, Month, Date),
    between(1000, 9999, Year),
    between(1, 12, Month),
    between(1, 31, Date),
    date_day(Year, Month, Date, Day),
    ( Date =< 28 -> true ; day_date(Day, Year, Month, Date) ).
value(amount, Given, Amount) :-
    (   number(Given)
    ->  Given >= 0,
        Given =< 10**12,
        Amount is rationalize(Given)
    ;   value(text, Given, unknown)
    ->  Amount = unknown
    ;   value(text, Given, Text),
        written_amount(Text, Number),
        value(amount, Number, Amount)
    ).
value(sentence, Number, Number) :-
    integer(Number),
    Number >= 1.

% "5000" or "$5,000.50". A comma anywhere but before three digits might be a decimal point.
written_amount(Text, Number) :-
    ( atom_concat('$', Figure, Text) -> true ; Figure = Text ),
    split_string(Figure, "", "0123456789,.", [""]),
    split_string(Figure, ".", "", [Dollars|Cents]),
    split_string(Dollars, ",", "", [First|Thousands]),
    forall(member(Group, Thousands), string_length(Group, 3)),
    ( Cents = [Digits] -> string_length(Digits, Places), Places =< 2 ; Cents = [] ),
    atomic_list_concat([First|Thousands], Whole),
    atomic_list_concat([Whole|Cents], '.', Plain),
    atom_number(Plain, Number).

date_parts(Given, Year, Month, Date) :-
    (   ( string(Given) ; atom(Given) )
    ->  split_string(Given, "", "0123456789-", [""]),
        split_string(Given, "-", "", Parts),
        maplist(number_string, [Year, Month, Date], Parts)
    ;   Given = Year-Month-Date,
        maplist(integer, [Year, Month, Date])
    ).

event_problem('the facts never name the taxpayer ~w', [quoted(Taxpayer)]) :-
    asked(Taxpayer, _),
    \+ ( role_type(Role, person), role(_, Role, Taxpayer) ),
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
    \+ ( role_type(Role, person), role(Event, Role, _) ),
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
event_problem('~w ends before it starts', [quoted(Event)]) :-
    role(Event, end, _),
    \+ ( role(Event, end, End), role(Event, start, Start), Start =< End ),
    role(Event, start, _).
event_problem('~w starts in a bare year, which is too vague here; write "YYYY-MM-DD", and any end_',
              [quoted(Event)]) :-
    year_only(Event, start, Day),
    asked(_, Asked),
    day_year(Day, Year),
    once(vague_year(Event, Year, Asked)).
event_problem('total_(~w) is not on an income_', [quoted(Event)]) :-
    mark(Event, total),
    declared(Event),
    \+ event(Event, income),
    \+ denial(Event, income).
event_problem('dependency_(~w) needs denied_: the law decides who is a dependent', [quoted(Event)]) :-
    event(Event, dependency).

% The day of a death counts in its own year. For a period, an earlier year could mean "in" or "since".
vague_year(Event, Year, Year) :-
    event(Event, death).
vague_year(Event, Year, Asked) :-
    Year < Asked,
    \+ role(Event, end, _),
    \+ ( event(Event, Type),
         ( Type == marriage ; kin_type(Type, _) ; event_type(Type, sum, _) ; event_type(Type, moment, _) ) ).

declared(Event) :-
    ( event(Event, _) ; denial(Event, _) ),
    !.

needs_no_event(country, _).
needs_no_event(sentence, _).
needs_no_event(beneficiary, _).  % SARA has one of these; the proof notes it.
needs_no_event(location, Place) :- role(_, patient, Place).
