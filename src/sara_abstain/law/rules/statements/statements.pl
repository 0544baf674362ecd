% Turns events into the statements that the law reads. Each ends with its event, first day and last day, so
% that a reading of the facts can set any of them aside for any time.

:- dynamic born/5, cost/5, dead/4, decree/4, deduction/4, in_total/4, joint/5, lives/5, marriage/5,
           no_dependent/5, parent/5, pay_for/6, payment/5, receipt/4, service/5, sibling/5, state/6, total/4,
           upkeep/5.
:- dynamic amount/2, share/3, stated/2, assumed_day/2, implied_by/3.

% Types come in the vocabulary's order, in which services, marriages and homes precede what refers to them.
load_statements :-
    forall(( role(Event, amount, Amount), event(Event, Type), Type \== age ), set_amount(Event, Amount)),
    forall(( event_type(Type, Timing, _), event(Event, Type) ), add_statements(Event, Type, Timing)),
    forall(implied(Statement, Event, Span), add_statement(Statement, Event, Span)),
    forall(remark(Text, Events), add_note(Text, Events)),
    forall(each(Event, share_beside_dollars(Event)),
           report('~w gives a share for part of the year, and its payer also pays dollars for that home; \c
                   write those months as a payment_ too, of an unknown amount if need be', [quoted(Event)])),
    forall(unexplained_pay(Event),
           report('~w is pay for work; write the service_, and give its id as the purpose_',
                  [quoted(Event)])),
    forall(( event(Event, legal_separation), \+ stated(Event, _), once(event(_, marriage)) ),
           report('legal_separation_(~w) needs a marriage_ as its patient', [quoted(Event)])).

add_statements(Event, Type, Timing) :-
    distinct_values(Span, event_span(Event, Timing, Span), Spans),
    (   Spans == []
    ->  true
    ;   distinct_values(Statement, states(Type, Event, Statement), Statements),
        forall(( member(Statement, Statements), member(Span, Spans) ), add_statement(Statement, Event, Span))
    ).

add_statement(Statement, Event, From-Stated) :-
    ( Statement = dead(_) -> for_ever(To) ; To = Stated ),
    statement_clause(Statement, Event, From, To, Clause),
    assertz(Clause),
    add_fact(stated(Event, Statement)).

drop_statements(Event) :-
    forall(retract(stated(Event, Statement)),
           ( statement_clause(Statement, Event, _, _, Clause), retractall(Clause) )).

statement_clause(Statement, Event, From, To, Clause) :-
    Statement =.. Parts,
    append(Parts, [Event, From, To], All),
    Clause =.. All.

event_span(Event, period, Span) :-
    period(Event, Span).
event_span(Event, moment, Day-Day) :-
    ( event(Event, age) -> age_birth(Event, Day) ; event_day(Event, Day) ).
% Only section 3306 looks back at sums.
event_span(Event, sum, Span) :-
    (   whole_income(Event)
    ->  event_span(Event, years, Span)
    ;   looked_back_on(employer_lookback_years, First, Last),
        event_day(Event, Day),
        overlaps(Day, Day, First, Last),
        Span = Day-Day
    ).
event_span(Event, years, From-To) :-
    event_day(Event, Day),
    calculate(year_first(Day), From),
    (   \+ values(Event, start, [_])
    ->  calculate(year_last(Day), To)
    ;   since(Event, Day)
    ->  for_ever(To)
    ;   role(Event, end, _),
        \+ ( is_sum(Event), \+ role(Event, amount, 0), \+ event(Event, payment) )
    ->  period(Event, _-Last),
        calculate(year_last(Last), To)
    ;   calculate(year_last(Day), To)
    ).

% The days of the year asked, and of as many before it as the Parameter says.
looked_back_on(Parameter, First, Last) :-
    asked(_, Year),
    parameter(Parameter, Years),
    date_day(Year - Years, 1, 1, First),
    date_day(Year, 12, 31, Last).

% A choice, or a lack of income, that has no end goes on. But 31 December stands for its year alone.
since(Event, Day) :-
    \+ role(Event, end, _),
    ( is_sum(Event) -> no_income(Event) ; true ),
    \+ ( number(Day), day_date(Day, _, 12, 31) ).

period(Event, From-To) :-
    findall(Day-start, role(Event, start, Day), Starts),
    findall(Day-end, role(Event, end, Day), Ends),
    ( earliest_of(Starts, First-_) -> From = First ; long_ago(From) ),
    ( latest_of(Ends, Last-_) -> To = Last ; for_ever(To) ).

event_day(Event, Day) :-
    (   assumed_day(Event, Assumed)
    ->  Day = Assumed
    ;   role(Event, start, _)
    ->  role(Event, start, Day)
    ;   role(Event, end, _)
    ->  role(Event, end, Day)
    ;   \+ event(Event, birth),
        asked(_, Year),
        day_nearest(Event, Year, Day)
    ).

day_nearest(Event, Year, Day) :-
    period(Event, From-To),
    date_day(Year, 7, 1, Midyear),
    Day is max(From, min(To, Midyear)).

% A sum's start fixes its year. But one dated over several whole years may be for any of them, or for each.
spans_years(Event) :-
    role(Event, end, End),
    is_sum(Event),
    values(Event, start, [Start]),
    \+ role(Event, amount, 0),
    maplist(number, [Start, End]),
    day_date(Start, FirstYear, 1, 1),
    day_date(End, LastYear, 12, 31),
    FirstYear < LastYear,
    !.

% A stated zero is a total too.
whole_income(Event) :-
    event(Event, income),
    ( mark(Event, total) ; no_income(Event) ),
    !.

no_income(Event) :-
    event(Event, income),
    role(Event, amount, 0),
    \+ mark(Event, nil),
    \+ part(Event, _).

states(marriage, Event, marriage(One, Other)) :-
    !,
    parties(Event, [One, Other]),
    % Calling someone a spouse does not undo the dates given for their marriage.
    \+ ( dateless(Event),
         role(Dated, agent, One),
         event(Dated, marriage),
         \+ dateless(Dated),
         \+ uncertain(Dated),
         parties(Dated, [One, Other]) ).
states(joint_return, Event, joint(One, Other)) :-
    !,
    (   parties(Event, [Person])
    ->  ( ever_married(Person) -> marriage_of(Person, Spouse, _, _, _) ; Spouse = 'an unnamed spouse' ),
        msort([Person, Spouse], [One, Other])
    ;   parties(Event, [One, Other])
    ).
states(legal_separation, Event, decree(Marriage)) :-
    !,
    separates(Event, Marriage).
states(birth, Event, born(Person, stated)) :-
    !,
    role(Event, agent, Person),
    \+ only_an_age(Event, Person).
states(Type, Event, Statement) :-
    memberchk(Type-Statement, [age-born(Person, stated), death-dead(Person), deduction-deduction(Person)]),
    !,
    role(Event, agent, Person).
states(home_cost, Event, cost('', Home)) :-
    !,
    home_of(Event, Home).
states(residence, Event, lives(Person, Home)) :-
    !,
    role(Event, agent, Person),
    role_or(Event, patient, Event, Home).
states(maintenance, Event, upkeep(Person, Home)) :-
    !,
    role(Event, agent, Person),
    (   ( role(Event, patient, _) ; role(Event, purpose, _) )
    ->  home_of(Event, Home)
    ;   lives(Person, Home, _, _, _)
    ).
states(service, Event, service(Employer, Worker)) :-
    !,
    service_party(Event, agent, patient, Worker),
    service_party(Event, patient, agent, Employer).
states(Type, Event, Statement) :-
    memberchk(Type, [income, payment]),
    !,
    sum_states(Type, Event, Statement).
states(Type, Event, Statement) :-
    kin_type(Type, Tie),
    !,
    role(Event, agent, Agent),
    role(Event, patient, Patient),
    Agent \== Patient,
    kin_statement(Tie, Agent, Patient, Statement).
states(Type, Event, state(Agent, Type, Patient)) :-
    role_or(Event, agent, Event, Agent),
    role_or(Event, patient, '', Patient).

kin_statement(child, Agent, Patient, parent(Patient, Agent)).
kin_statement(parent, Agent, Patient, parent(Agent, Patient)).
kin_statement(sibling, Agent, Patient, sibling(Agent, Patient)).

dateless(Event) :-
    \+ role(Event, start, _),
    \+ role(Event, end, _).

% An age is written as a birth on 1 January, and agrees with a birth date later in that year.
only_an_age(Event, Person) :-
    role(Event, start, Day),
    number(Day),
    day_date(Day, Year, 1, 1),
    role(Birth, agent, Person),
    event(Birth, birth),
    role(Birth, start, Later),
    number(Later),
    Later > Day,
    day_year(Later, Year).

% People are said to live together, but not where.
unnamed_shared_home(Event) :-
    event(Event, residence),
    \+ role(Event, patient, _),
    values(Event, agent, [_, _|_]).

role_or(Event, Role, Default, Value) :-
    ( role(Event, Role, _) -> role(Event, Role, Value) ; Value = Default ).

% A decree ends the marriage that it names, and any other statement of that marriage.
separates(Decree, Marriage) :-
    role(Decree, patient, Marriage),
    event(Marriage, marriage).
separates(Decree, Marriage) :-
    (   role(Decree, patient, Named),
        event(Named, marriage)
    ->  parties(Named, People)
    ;   parties(Decree, Parties),
        include(ever_married, Parties, People)
    ),
    People = [Person|Others],
    marriage_of(Person, Spouse, Marriage, From, _),
    subtract(Others, [Spouse], []),
    once(event_day(Decree, Day)),
    From =< Day.

ever_married(Person) :-
    once(marriage_of(Person, _, _, _, _)).

% A home is named by itself or by a residence in it.
home_of(Event, Home) :-
    ( role(Event, purpose, Named) ; role(Event, patient, Named) ),
    (   event(Named, residence)
    ->  role_or(Named, patient, Named, Home)
    ;   once(lives(_, Named, _, _, _)),
        Home = Named
    ).

% Where a service leaves out a party, the payment for it names them.
service_party(Service, Role, PaymentRole, Party) :-
    (   role(Service, Role, _)
    ->  role(Service, Role, Party)
    ;   role(Payment, purpose, Service),
        event(Payment, payment),
        role(Payment, PaymentRole, Party)
    ).

implied(born(Child, inferred), Event, Day-Day) :-
    kin_type(Type, child),
    event(Event, Type),
    role(Event, agent, Child),
    role(Event, start, Start),
    tie_birth(Event, Child, Start, Day).
implied(lives(Person, Home), Event, Span) :-
    unnamed_shared_home(Event),
    period(Event, Together),
    role(Event, agent, Other),
    lives(Other, Home, Named, From, To),
    role(Named, patient, _),
    common_span(Together, From-To, Span),
    role(Event, agent, Person),
    Person \== Other,
    assertz(implied_by(Named, lives(Person, Home), Event)).
% Only spouses file jointly.
implied(marriage(One, Other), Event, From-To) :-
    joint(One, Other, Event, From, To),
    \+ ( marriage(One, Other, Marriage, _, _), event(Marriage, marriage), \+ uncertain(Marriage) ).

remark('~w is called a beneficiary, but of nothing that is stated'-[Person], []) :-
    role(Id, beneficiary, Person),
    \+ declared(Id).
remark('No one is stated to live in a home that ~w maintains'-[names(Payers)], [Event]) :-
    maintains_empty_home(Event),
    values(Event, agent, Payers).

maintains_empty_home(Event) :-
    event(Event, maintenance),
    \+ stated(Event, _).

% With no cost for the year, a share for some months cannot be added to dollars for the others.
share_beside_dollars(Event) :-
    asked(_, Year),
    year_span(Year, First, Last),
    span_in(Year, upkeep(Payer, Home), Event, From-To),
    ( From > First ; To < Last ),
    during(Year, cost(Payer, Home)),
    \+ cost_is_stated(Home, Year).
