% Roles whose values the law reads. A value is known exactly, or it is an error: no phrase is searched for
% words.

:- dynamic meaning/3.

load_meanings :-
    forall(( closed_role(Type, Role, Sets, Ids), event(Event, Type), role(Event, Role, Value) ),
           add_meaning(Event, Role, Value, Sets, Ids)),
    report_all(place_problem).

% closed_role(Type, Role, Sets, Ids): a value is in one of the Sets, or is the id of an event of one of the
% Ids.
closed_role(service, purpose, [work], [service]).
closed_role(service, type, [work, business], []).
closed_role(migration, purpose, [work], []).
closed_role(payment, purpose, [payment, work, plan, home],
            [service, termination, retirement, plan, residence]).
closed_role(income, purpose, [payment, work], [service, termination]).
closed_role(payment, means, [means], [plan]).
closed_role(plan, purpose, [plan], []).
closed_role(termination, patient, [], [service]).
closed_role(Type, reason, [reason], [disability, death, retirement]) :-
    member(Type, [termination, retirement]).
closed_role(joint_return, purpose, [return], []).
closed_role(government, type, [government], []).
closed_role(home_cost, patient, [home], [residence]).

% closed_value(Set, Meaning, Spellings). An error lists the first spelling of each.
closed_value(work, farm, ['agricultural labor', 'agricultural labour', 'farm work']).
closed_value(work, domestic, ['domestic service', 'domestic work']).
closed_value(work, general, ['other work']).
closed_value(business, outside, ['outside the business']).
closed_value(payment, pay, [wages, salary, bonus, severance, remuneration]).
closed_value(payment, other, [other, gift]).
closed_value(means, cash, [cash, money, check, cheque, 'bank transfer', 'direct deposit', 'wire transfer']).
closed_value(means, goods, [ goods, clothing, eggs, firewood, food, fruit, furniture, grain, grapes, hay,
                             livestock, lodging, produce ]).
closed_value(plan, retirement, [retirement]).
closed_value(plan, sickness, [sickness, accident, health, 'health insurance', medical]).
closed_value(plan, sickness, [disability]).
closed_value(plan, death, [death, 'life insurance']).
closed_value(reason, disability, [disability]).
closed_value(reason, death, [death]).
closed_value(reason, other, [other, age]).
closed_value(return, refund, [refund, 'claim of refund']).
closed_value(government, Level, [Level]) :- member(Level, [federal, state, foreign, none]).

add_meaning(Event, Role, Value, Sets, Ids) :-
    (   event(Value, Type),
        memberchk(Type, Ids),
        \+ ( event(Event, service), spelling(work, Value, _) )
    ->  ( Role == reason -> assertz(meaning(Event, Role, Type)) ; true )
    ;   memberchk(home, Sets),
        named_home(Value)
    ->  true
    ;   downcase_atom(Value, Lower),
        member(Set, Sets),
        spelling(Set, Lower, Meaning)
    ->  assertz(meaning(Event, Role, Meaning))
    ;   memberchk(business, Sets),
        role(Event, patient, Employer),
        role(Business, agent, Employer),
        event(Business, business)
    ->  true
    ;   denial(Value, _)
    ->  report('~w is denied, and ~w refers to it; withdraw or correct that too',
               [quoted(Value), quoted(Event)])
    ;   findall(Text, valid_value(Sets, Ids, Text), Valid),
        atomic_list_concat(Valid, ', ', Listed),
        report('~w_(~w, ~w): unknown value or id; write one of: ~w',
               [Role, quoted(Event), quoted(Value), Listed])
    ).

named_home(Name) :-
    role(Event, patient, Name),
    ( event(Event, residence) ; event(Event, maintenance) ),
    !.

spelling(Set, Text, Meaning) :-
    closed_value(Set, Meaning, Spellings),
    memberchk(Text, Spellings).
spelling(means, Text, goods) :-
    split_string(Text, " ", ",", Words),
    subtract(Words, ["and"], [First, Second|Rest]),
    forall(member(Word, [First, Second|Rest]), ( atom_string(Good, Word), spelling(means, Good, goods) )).
% The statute's own way to name a plan.
spelling(plan, Text, Meaning) :-
    atom_concat('make provisions for employees in case of ', Risk, Text),
    spelling(plan, Risk, Meaning).
spelling(reason, Text, other) :-
    atom_concat('reached age ', Age, Text),
    atom_number(Age, _).
spelling(reason, Text, Meaning) :-
    atomic_list_concat([Person, Cause], '\'s ', Text),
    once(( role(_, agent, Name), downcase_atom(Name, Person) )),
    spelling(reason, Cause, Meaning).

valid_value(Sets, Ids, Text) :-
    (   member(Set, Sets),
        closed_value(Set, _, [Value|_]),
        text('~w'-[quoted(Value)], Text)
    ;   memberchk(home, Sets),
        Text = 'a home, named as in its residence_'
    ;   member(Type, Ids),
        format(string(Text), 'the id of a ~w_', [Type])
    ).

place_problem('location_(~w, ~w): the country is not known; add country_(~w, "USA") or another country',
              [quoted(Event), quoted(Place), quoted(Place)]) :-
    event(Event, service),
    once(role(Event, location, Place)),
    \+ role(Event, country, _),
    \+ ( role(Event, location, Known), known_place(Known) ).
place_problem('~w_(~w, ~w): unknown country; write "USA" or a country''s short English name, such as "Peru"',
              [Role, quoted(Event), quoted(Name)]) :-
    (   member(Role, [country, destination]), role(Event, Role, Name)
    ;   member(Type-Role, [citizenship-patient, unemployment_compensation_agreement-_]),
        event(Event, Type),
        naming(Event, Role, Name)
    ),
    \+ in_united_states(Name),
    \+ country_named(Name, _).
place_problem('~w may be a government; add a government_ with that agent_, and type_ "federal", "state", \c
               "foreign" or "none"', [quoted(Name)]) :-
    payer_asked(Name),
    words(Name, Words),
    once((   member(Word, [government, embassy, consulate]), memberchk(Word, Words)
         ;   Words = [Unit, of|_], memberchk(Unit, [state, commonwealth, county, city, town]) )),
    \+ government(Name, _).

known_place(Place) :-
    (   role(Place, country, _)
    ;   in_united_states(Place)
    ;   country_named(Place, _)
    ;   words(Place, Words),
        memberchk(Words, [[home], [her, home], [his, home]])
    ),
    !.
