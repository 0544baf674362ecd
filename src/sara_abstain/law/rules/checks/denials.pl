% A denial conflicts with each statement that matches it on a day that it covers. The second reading cuts
% those days out of the statement, and leaves the other years alone.

denial_conflict(Kind, [Denial|Events], [reading(Affirmed, [])|Negative]) :-
    denial(Denial, Type),
    denial_span(Denial, Type, Span),
    distinct_values(Statement-Event, clash(Type, Denial, Span, Statement, Event, []), Matches),
    pairs_values(Matches, Events),
    findall(Given, given_up(Type, Matches, Given), Ways),
    Ways = [[First-_|_]|_],
    claim_text(First, true, Kind, Affirmed),
    maplist(negative_reading(Span), Ways, Negative).
% Whether there is a dependent is for section 152 to say, in each reading of the other facts.
denial_conflict(dependents, [Denial|Events], [reading(Claims, []), reading(ClaimsNot, Edits)]) :-
    denial(Denial, dependency),
    asked(_, Year),
    year_span(Year, First, Last),
    denial_span(Denial, dependency, Span),
    possibly(common_span(Span, First-Last, _)),
    values(Denial, patient, People),
    (   role(Denial, agent, _)
    ->  values(Denial, agent, Taxpayers)
    ;   findall(Anyone, possible_dependent(People, Year, Anyone), Taxpayers)
    ),
    findall(add(no_dependent(Taxpayer, Denied), Denial, First-Last),
            ( member(Taxpayer, Taxpayers),
              ( People == [] -> Denied = anyone ; member(Person, People), Denied = name(Person) ) ),
            Edits),
    findall(Event, dependency_event(Taxpayers, People, Year, Event), Events),
    Claims = '~w has the dependents whom the other facts show'-[names(Taxpayers)],
    (   People == []
    ->  ClaimsNot = 'no one is a dependent of ~w'-[names(Taxpayers)]
    ;   ClaimsNot = 'the dependents of ~w do not include ~w'-[names(Taxpayers), names(People)]
    ).

dependency_event(Taxpayers, People, Year, Event) :-
    member(Taxpayer, Taxpayers),
    filers(Taxpayer, Year, Filers),
    possible_dependent(Filers, Year, Person),
    among(Person, People),
    used_event(dependent_on_return(Person, Filers, Year), Event).

% Only the years that the law looks back on count, except that an earlier birth or death lasts into them.
denial_span(Denial, Type, From-To) :-
    denied_days(Denial, Type, From-To),
    (   memberchk(Type, [birth, death, legal_separation])
    ->  true
    ;   looked_back_on(surviving_spouse_years, First, Last),
        possibly(overlaps(From, To, First, Last))
    ).

% A yearly sum is dated 31 December, and a return covers whole years. So do their denials.
denied_days(Denial, Type, Span) :-
    period(Denial, From-To),
    once(event_type(Type, Timing, _)),
    maplist(calculate, [year_first(From), year_last(From), year_last(To)], [First, Close, Last]),
    (   memberchk(Timing, [sum, years]),
        From == Close,
        ( To == From ; for_ever(To) )
    ->  Span = First-Close
    ;   Timing == years
    ->  Span = First-Last
    ;   Span = From-To
    ).

% The statement may hold on a denied day. In each of the Ways, Earlier-Later, it would not.
clash(Type, Denial, From-To, Statement, Event, Ways) :-
    values(Denial, agent, Agents),
    values(Denial, patient, Patients),
    possibly(( denies(Type, Denial, Agents, Patients, Statement, Event, First-Last),
               overlaps(From, To, First, Last),
               findall(Earlier-Later,
                       ( member(Earlier-Later, [Last-From, To-First]), Earlier < Later ),
                       Ways) )).

% A role that the denial leaves out matches anything.
among(Value, Values) :-
    ( Values == [] -> true ; member(Value, Values) ).

denies(marriage, Denial, _, _, marriage(One, Other), Event, From-To) :-
    !,
    couple(Denial, Person, Spouse, married(Person, Spouse, Event, From, To), One, Other).
denies(joint_return, Denial, _, _, joint(One, Other), Event, From-To) :-
    !,
    couple(Denial, Person, Spouse,
           ( joint(Person, Spouse, Event, From, To) ; joint(Spouse, Person, Event, From, To) ), One, Other).
denies(legal_separation, Denial, _, _, decree(Marriage), Event, From-To) :-
    !,
    separates(Denial, Marriage),
    decree(Marriage, Event, From, To).
denies(death, _, Agents, _, dead(Person), Event, After-To) :-
    !,
    member(Person, Agents),
    dead(Person, Event, Day, To),
    After is Day + 1.
denies(residence, Denial, Agents, Patients, lives(Person, Home), Event, Span) :-
    !,
    partition(resident, Patients, Others, Places),
    append(Agents, Others, People),
    (   People = [_, _|_]
    ->  select(Person, People, Rest),
        member(Other, Rest),
        lives(Person, Home, Event, From1, To1),
        lives(Other, Home, _, From2, To2),
        maplist(life, [Person, Other], [Life1, Life2]),
        foldl(common_span, [From2-To2, Life1, Life2], From1-To1, Span)
    ;   among(Person, People),
        lives(Person, Home, Event, From, To),
        life(Person, Life),
        common_span(From-To, Life, Span)
    ),
    ( Places == [] -> true ; home_of(Denial, Home) ).
denies(maintenance, Denial, Agents, Patients, Statement, Event, From-To) :-
    !,
    among(Person, Agents),
    ( Patients == [] -> true ; home_of(Denial, Home) ),
    member(Statement, [upkeep(Person, Home), cost(Person, Home)]),
    call(Statement, Event, From, To).
denies(Type, Denial, Agents, Patients, Statement, Event, From-To) :-
    among(Agent, Agents),
    among(Patient, Patients),
    denied_statement(Type, Agent, Patient, Statement),
    call(Statement, Event, From, To),
    \+ other_sex(Type, Agent, Event),
    \+ ( role(Denial, amount, Amount), number(Amount), Amount > 0, \+ amount(Event, Amount) ),
    \+ amount(Event, 0).

couple(Denial, Person, Spouse, Goal, One, Other) :-
    parties(Denial, [Person|Others]),
    among(Spouse, Others),
    call(Goal),
    msort([Person, Spouse], [One, Other]).

resident(Person) :-
    once(lives(Person, _, _, _, _)).

denied_statement(Type, Agent, Patient, Statement) :-
    kin_type(Type, Tie),
    !,
    (   kin_statement(Tie, Agent, Patient, Statement)
    ;   Tie == sibling,
        Statement = sibling(Patient, Agent)
    ).
denied_statement(service, Worker, Employer, service(Employer, Worker)) :- !.
denied_statement(birth, Person, _, born(Person, _)) :- !.
denied_statement(income, Person, _, Statement) :-
    !,
    member(Statement, [receipt(Person), total([Person])]).
denied_statement(payment, Payer, Payee, Statement) :-
    !,
    ( var(Payer) -> Statement = receipt(Payee) ; Statement = payment(Payer, Payee) ).
denied_statement(Type, Person, _, Statement) :-
    memberchk(Type, [deduction, itemize_deductions]),
    !,
    member(Statement, [deduction(Person), state(Person, itemize_deductions, _)]).
denied_statement(Type, Agent, Patient, state(Agent, Type, Patient)) :-
    Type \== dependency.

% "Has no son" says nothing about a daughter.
other_sex(Type, Person, Event) :-
    event(Event, Stated),
    role(Event, agent, Person),
    member(One, [Type, Stated]),
    memberchk(One, [son, father, brother]),
    member(Other, [Type, Stated]),
    memberchk(Other, [daughter, mother, sister]).

% When two people did not live together, the one who left is not the taxpayer, or else may be either.
given_up(residence, Matches, Given) :-
    distinct_values(Person, member(lives(Person, _)-_, Matches), People),
    People = [_, _|_],
    !,
    asked(Taxpayer, _),
    ( memberchk(Taxpayer, People) -> Stays = Taxpayer ; member(Stays, People) ),
    exclude(subsumes_term(lives(Stays, _)-_), Matches, Given).
given_up(_, Matches, Matches).

negative_reading(Span, Given, reading(Text, Edits)) :-
    Given = [First-_|_],
    claim_text(First, false, _, Text),
    findall(Edit, ( member(Statement-Event, Given), denial_edit(Statement, Event, Span, Edit) ), Edits).

denial_edit(dead(Person), Event, _, cut(dead(Person), Event, _)) :- !.
denial_edit(payment(_, _), Event, Span, cut(_, Event, Span)) :- !.
denial_edit(service(Employer, Worker), Event, Span, Edit) :-
    !,
    member(Edit, [cut(service(Employer, Worker), Event, Span), cut(pay_for(Employer, Worker, Event), Span)]).
denial_edit(Statement, Event, Span, cut(Statement, Event, Span)).
