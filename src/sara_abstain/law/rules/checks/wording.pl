% A denied statement in words, and the kind of conflict that it makes.

claim_text(Statement, Holds, Kind, Format-[Subject, Verb|Rest]) :-
    once(wording(Statement, Kind, Format, [Subject|Rest], Yes, No)),
    ( Holds == true -> Verb = Yes ; Verb = No ).

% wording(Statement, Kind, Format, Arguments, Yes, No): the verb is the second thing that Format prints.
wording(marriage(A, B), marital_status, '~w ~w married to ~w', [A, B], is, 'is not').
wording(decree(_), marital_status, '~w ~w legally separated', ['the spouses'], are, 'are not').
wording(joint(A, B), filing_status, '~w ~w jointly with ~w', [A, B], files, 'does not file').
wording(parent(Parent, Child), kinship, '~w ~w the child of ~w', [Child, Parent], is, 'is not').
wording(sibling(A, B), kinship, '~w ~w a sibling of ~w', [A, B], is, 'is not').
wording(lives(Person, Home), residence, '~w ~w at ~w', [Person, Home], lives, 'does not live').
wording(upkeep(Person, Home), maintenance, '~w ~w towards ~w', [Person, Home], pays, 'pays nothing').
wording(cost(Person, Home), maintenance, '~w ~w towards ~w', [Person, Home], pays, 'pays nothing').
wording(dead(Person), death, '~w ~w', [Person], 'has died', 'is alive').
wording(born(Person, _), birth_date, '~w ~w born then', [Person], was, 'was not').
wording(service(Employer, Worker), employment, '~w ~w for ~w', [Worker, Employer], works, 'does not work').
wording(payment(Payer, Payee), income, '~w ~w ~w', [Payer, Payee], pays, 'does not pay').
wording(receipt(Person), income, '~w ~w the income', [Person], has, 'does not have').
wording(total([Person]), income, '~w ~w the income', [Person], has, 'does not have').
wording(deduction(Person), deduction, '~w ~w deductions', [Person], itemizes, 'does not itemize').
wording(state(Person, blindness, _), blindness, '~w ~w blind', [Person], is, 'is not').
wording(state(Person, nonresident_alien, _), alien_status, '~w ~w a nonresident alien', [Person],
        is, 'is not').
wording(state(Person, itemize_deductions, _), deduction, '~w ~w itemizing deductions', [Person],
        is, 'is not').
wording(state(Person, Type, _), Type, '~w ~w as stated, as to ~w', [Person, Words], is, 'is not') :-
    type_words(Type, Words).

% An event as a reader knows it.
event_text(Event, '~w~w'-[text(Text), text(When)]) :-
    once(( event(Event, Type) ; denial(Event, Type) )),
    values(Event, agent, Agents),
    values(Event, patient, Patients),
    once(event_phrase(Type, Event, names(Agents), names(Patients), Phrase)),
    ( denial(Event, _) -> Text = 'the time without ~w'-[text(Phrase)] ; Text = Phrase ),
    (   is_sum(Event),
        values(Event, start, [Day]),
        ( integer(Day) ; Day = form(_, _) ),
        bounds(Day, First, Last),
        maplist(day_year, [First, Last], [Year, Year])
    ->  (   event(Event, payment), integer(Day), \+ day_date(Day, _, 12, 31)
        ->  When = ' on ~w'-[day(Day)]
        ;   When = ' in ~w'-[Year]
        )
    ;   When = ''-[]
    ).

event_phrase(payment, Event, Payers, Payees, 'the payment~w~w'-[text(From), text(To)]) :-
    ( Payers == names([]) -> From = ''-[] ; From = ' from ~w'-[Payers] ),
    (   plan_of(Event, _),
        distinct_values(Person, beneficiary(Event, Person), [First|Others])
    ->  To = ' under a plan for ~w'-[names([First|Others])]
    ;   Payees \== names([])
    ->  To = ' to ~w'-[Payees]
    ;   role(Event, purpose, Home),
        named_home(Home)
    ->  To = ' towards ~w'-[Home]
    ;   To = ''-[]
    ).
event_phrase(income, Event, Earners, _, 'the whole income of ~w'-[Earners]) :- mark(Event, total).
event_phrase(home_cost, _, _, Homes, 'the cost of ~w'-[Homes]).
event_phrase(legal_separation, _, _, _, 'the divorce or separation'-[]).
event_phrase(Type, _, Agents, Patients, Format-[Agents, Patients]) :-
    Patients \== names([]),
    memberchk(Type-Format, [ service-'the work of ~w for ~w', residence-'the stay of ~w at ~w',
                             maintenance-'the share of ~w in the cost of ~w' ]).
event_phrase(Type, _, Agents, Patients, 'the tie of ~w to ~w as ~w'-[Agents, Patients, Type]) :-
    kin_type(Type, _).
event_phrase(Type, _, Agents, _, Text) :-
    type_words(Type, Words),
    ( Agents == names([]) -> Text = 'the ~w'-[Words] ; Text = 'the ~w of ~w'-[Words, Agents] ).

% An event, with what tells it apart from the other accounts of the matter.
account_text(Accounts, Event, '~w~w'-[Subject, Details]) :-
    (   event(Event, Type),
        kin_type(Type, _)
    ->  maplist(values(Event), [agent, patient], [Agents, Patients]),
        Subject = text('~w is the ~w of ~w'-[names(Agents), Type, names(Patients)])
    ;   Subject = event(Event)
    ),
    findall(Text,
            ( detail(Event, Aspect, Phrase),
              once(( member(Other, Accounts), detail(Other, Aspect, Rival), Rival \== Phrase )),
              text(' ~w'-[text(Phrase)], Text) ),
            Texts),
    atomic_list_concat(Texts, Details).

detail(Event, amount, 'of ~w'-[Shown]) :-
    role(Event, amount, Amount),
    amount_text(Event, Amount, Shown).
detail(Event, kind, 'as ~w'-[Words]) :-
    event(Event, service),
    work_kind(Event, Kind),
    closed_value(work, Kind, [Words|_]).
detail(Event, place, 'in ~w'-[Place]) :-
    event(Event, service),
    once(( role(Event, country, Place) ; role(Event, location, Place) ; Place = 'the United States' )).
detail(Event, means, Phrase) :-
    event(Event, payment),
    (   plan_of(Event, Plan), role(Plan, purpose, Risk)
    ->  Phrase = 'as ~w cover'-[Risk]
    ;   ( paid_in_kind(Event) -> Phrase = 'in kind'-[] ; Phrase = 'in money'-[] )
    ).
detail(Event, purpose, Words-[]) :-
    event(Event, payment),
    ( ( named_service(Event, _) ; called_pay(Event) ) -> Words = 'for work' ; Words = 'for something else' ).
detail(Event, Role, '~w~w'-[Lead, on(Day)]) :-
    \+ is_sum(Event),
    member(Role, [start, end]),
    values(Event, Role, [Day]),
    date_verb(Event, Role, Verb, _),
    memberchk(Verb-Lead, [was-'', began-'starting ', ended-'ending ']).

type_words(Type, Words) :-
    (   memberchk(Type-Words, [ nonresident_alien-'nonresident alien status', maintenance-'share in the home',
                                service-work, itemize_deductions-itemizing, medical_patient-'hospital stay' ])
    ->  true
    ;   atomic_list_concat(Parts, '_', Type),
        atomic_list_concat(Parts, ' ', Words)
    ).

value_text(Event, amount, Value, '~w is ~w'-[event(Event), Shown]) :-
    !,
    amount_text(Event, Value, Shown).
value_text(Event, Role, Day, '~w ~w ~w'-[event(Event), Verb, on(Day)]) :-
    date_verb(Event, Role, Verb, _).

amount_text(Event, Value, Shown) :-
    (   event(Event, maintenance)
    ->  Shown = points(Value)
    ;   event(Event, age)
    ->  Shown = years(Value)
    ;   Shown = usd(Value)
    ).

value_question(Event, amount, Kind, 'How much was ~w?'-[event(Event)]) :-
    !,
    ( event(Event, maintenance) -> Kind = share ; Kind = amount ).
value_question(Event, Role, date, Format-[event(Event)]) :-
    date_verb(Event, Role, _, Format).

date_verb(Event, Role, Verb, Question) :-
    (   Role == end
    ->  Verb = ended, Question = 'On what day did ~w end?'
    ;   event(Event, Type),
        event_type(Type, Timing, _),
        memberchk(Timing, [sum, moment])
    ->  Verb = was, Question = 'On what day was ~w?'
    ;   Verb = began, Question = 'On what day did ~w begin?'
    ).
