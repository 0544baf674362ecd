% What the facts leave open, besides bounded values: whether an event happened, whether two sums are one, each
% person's part of a sum, a date that is left out, and the home meant.

add_undated :-
    forall(( member(Type, [income, payment, deduction, home_cost, death, legal_separation]),
             event(Event, Type),
             once(( dateless(Event) ; spans_years(Event) )) ),
           add_undated(Event)).

add_undated(Event) :-
    asked(_, Year),
    parameter(surviving_spouse_years, Years),
    findall(Day, ( member(Offset, [0, -1, -Years - 1, 1]), day_nearest(Event, Year + Offset, Day) ), Found),
    list_to_set(Found, Days),
    (   dateless(Event)
    ->  Format = '~w has no date, and its date changes the tax; give it a start_, if only unknown'
    ;   Format = '~w spans several years, and its year changes the tax; write one sum for each year'
    ),
    (   Days = [Day]
    ->  true
    ;   maplist(value_text(Event, start), Days, Texts),
        value_question(Event, start, _, Question),
        add_choice(error(Format), [Event], Question, Texts, Pick),
        chosen(Pick, Days, Day)
    ),
    assertz(assumed_day(Event, Day)).

add_maybes :-
    forall(( mark(Event, maybe), event(Event, _) ),
           ( Subject = [event(Event)],
             add_choice(missing(maybe), [Event], 'Was there really ~w?'-Subject,
                        ['count ~w'-Subject, 'leave out ~w'-Subject], Pick),
             without(Event, Pick, 1) )),
    forall(each(Events, accounts(Events)), add_accounts(Events)),
    forall(( checking, sum_pair(One, Others) ), add_sum_pair(One, Others)).

% Events that are each other's rivals make one choice. The pay for a service goes with it.
accounts(Events) :-
    role(Other, either, One),
    \+ ( pay_of(Service, One), pay_of(Rival, Other), rivals(Service, Rival) ),
    reachable(rivals, [One], Group),
    (   forall(( member(A, Group), member(B, Group), A @< B ), rivals(A, B))
    ->  Members = Group
    ;   sort([One, Other], Members)
    ),
    % The account that the others answer comes first.
    partition(answers_one_of(Members), Members, Later, First),
    append(First, Later, Events).

answers_one_of(Events, Event) :- once(( role(Event, either, Other), memberchk(Other, Events) )).

rivals(One, Other) :- either_way(either, One, Other).

pay_of(Service, Sum) :- role(Sum, purpose, Service), event(Service, service), is_sum(Sum).

add_accounts(Events) :-
    maplist(account_text(Events), Events, Texts),
    add_choice(conflict(accounts), Events, which, Texts, Pick),
    forall(( nth0(Index, Events, Kept),
             member(Gone, Events),
             Gone \== Kept,
             ( Event = Gone ; pay_of(Gone, Event) ) ),
           without(Event, Pick, Index)),
    forall(( member(Paid, Events),
             member(Unpaid, Events),
             service(Employer, Worker, Unpaid, _, _),
             once(pay_for(Employer, Worker, Paid, _, _, _)),
             \+ pay_for(Employer, Worker, Unpaid, _, _, _) ),
           report('~w and ~w are two accounts of paid work; give each a payment_ of its own',
                  [quoted(Paid), quoted(Unpaid)])).

% The event and its parts are gone in this reading.
without(Event, Pick, Index) :-
    add_edit(drop(Event), Pick-Index),
    forall(implied_by(Event, Statement, Other), add_edit(cut(Statement, Other, _), Pick-Index)),
    (   is_sum(Event),
        \+ whole_income(Event)
    ->  amount(Event, Amount),
        greatest(Pick, Last),
        findall(Value, ( between(0, Last, Each), ( Each == Index -> Value = 0 ; Value = Amount ) ), Values),
        chosen(Pick, Values, Chosen),
        set_amount(Event, Chosen),
        forall(( has_parts(Event), part(Part, Event) ), without(Part, Pick, Index))
    ;   true
    ).

sum_pair(One, [Other]) :-
    role(One, maybe_same, Other),
    is_sum(One),
    One \== Other,
    \+ ( role(Other, maybe_same, One), One @< Other ),
    \+ different(One, Other).
% An income that equals a payment of the same year, or all that one payer paid in it.
sum_pair(Income, Payments) :-
    each(Person, ( event(Event, income), stated(Event, receipt(Person)) )),
    findall((Year-Payers)-Payment,
            ( own_receipt(Person, payment, Payment, Year), values(Payment, agent, Payers) ),
            Found),
    Found \== [],
    grouped(Found, Groups),
    findall((Year-Sum)-Some,
            ( member((Year-_)-All, Groups),
              ( member(Payment, All), Some = [Payment] ; All = [_, _|_], Some = All ),
              paid_in_all(Some, Sum) ),
            Sums),
    grouped(Sums, BySum),
    list_to_assoc(BySum, Index),
    own_receipt(Person, income, Income, Year),
    paid(Income, Sum),
    get_assoc(Year-Sum, Index, Candidates),
    once(( member(Payments, Candidates),
           \+ ( member(Payment, Payments),
                member(Link, [different, either, maybe_same]),
                either_way(Link, Income, Payment) ) )).

own_receipt(Person, Type, Event, Year) :-
    each(Event-Year, ( receipt(Person, Event, Day, _), least(Day, First), day_year(First, Year) )),
    event(Event, Type),
    \+ ( part(Event, Whole), \+ mark(Whole, total), stated(Whole, receipt(Person)) ).

add_sum_pair(One, Others) :-
    Others = [Other|More],
    (   More \== []
    ->  Second = text('~w with the others like it'-[event(Other)])
    ;   maplist(event_text, [One, Other], [Alike, Alike])
    ->  Second = 'another like it'
    ;   Second = event(Other)
    ),
    Names = [event(One), Second],
    Apart = '~w and ~w are different sums'-Names,
    (   is_sum(Other)
    ->  (   event(One, income), paid(One, Sum), paid_in_all(Others, Sum)
        ->  Texts = [Apart, '~w and ~w are one sum'-Names]
        ;   findall(Amount, ( member(Event, [Other, One]), role(Event, amount, Amount) ), Amounts),
            findall('~w and ~w are one sum of ~w'-[event(One), Second, usd(Amount)], member(Amount, Amounts),
                    Ones),
            (   Amounts = [Same, Same], maplist(sum_class, [One, Other], [Class, Class])
            ->  Ones = [Once|_], Texts = [Apart, Once]
            ;   Texts = [Apart|Ones]
            )
        ),
        add_choice(conflict(two_names), [One|Others], 'Are ~w and ~w one and the same sum?'-Names, Texts,
                   Pick),
        without(One, Pick, 1),
        ( Texts = [_, _, _] -> without(Other, Pick, 2) ; true )
    ;   report('maybe_same_(~w, ~w): a sum can only be the same as another sum', [quoted(One), quoted(Other)])
    ).

add_divisions :-
    forall(( each(Event, ( naming(Event, Role, One), role(Event, Role, Other), One @< Other
                         ; pay_for(_, One, _, Event, _, _), pay_for(_, Other, _, Event, _, _), One @< Other
                         ; payment(One, _, Event, _, _), payment(Other, _, Event, _, _), One @< Other )),
             each(People, sharers(Event, People)) ),
           add_division(Event, People)).

add_division(Event, [Last|People]) :-
    length([Last|People], Count),
    Equal is 1 rdiv Count,
    findall(Person-Share, ( member(Person, People), new_variable(fraction, 0, 1, [Equal], Share) ), Shares),
    sum_of(Share, member(_-Share, Shares), Taken),
    constrain(Taken, 1),
    Rest is 1 - Taken,
    forall(member(Person-Share, [Last-Rest|Shares]), assertz(share(Event, Person, Share))),
    variables_in(Shares, Variables),
    assertz(doubt(missing(division), [Event],
                  value('How is ~w divided between ~w?'-[event(Event), names([Last|People])],
                        '~w of ~w falls to ~w'-[percent(Shown), event(Event), Last], Shown, Rest,
                        Variables))).

sharers(Event, People) :-
    setof(Person, Statement^( stated(Event, Statement), party(_Side, Statement, Person) ), People),
    People = [_, _|_].

party(receiving, receipt(Person), Person).
party(receiving, in_total(Person), Person).
party(receiving, deduction(Person), Person).
party(paying, pay_for(Person, _, _), Person).
party(working, pay_for(_, Person, _), Person).

% A home that no one lives in may be another name for one that no one pays for.
unplaced(Event, [reading('no one lives in that home'-[], [])|Readings]) :-
    maintains_empty_home(Event),
    asked(_, Year),
    period(Event, Span),
    findall(reading('it is ~w'-[Home], Edits),
            ( each(Home, possibly(during(Year, lives(_, Home), _))),
              \+ during(Year, upkeep(_, Home), _),
              \+ during(Year, cost(_, Home), _),
              \+ ( role(Event, patient, Named), different(Named, Home) ),
              findall(add(upkeep(Payer, Home), Event, Span), role(Event, agent, Payer), Edits) ),
            Readings),
    Readings \== [].

add_unplaced :-
    findall(Event-Readings, unplaced(Event, Readings), Found),
    forall(member(Event-Readings, Found),
           add_edits(error('no one lives in the home that ~w maintains; use one name for each home, \c
                            or different_'),
                     [Event], 'Which home is meant by ~w?'-[event(Event)], Readings)).
