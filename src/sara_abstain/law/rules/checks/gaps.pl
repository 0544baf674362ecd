% What the facts leave open: the size of a sum, each person's part of it, its date, or the home meant.
%
% The tax moves only one way as a withheld amount grows. Over all positive fillings it is therefore highest
% and lowest with each amount at one extreme or the other, so the extremes settle whether any filling matters.

extremes(1r100, 100000000000000000000).

% Past this many withheld amounts, those that move the tax the same way are filled together.
most_filled_apart(6).

gap(withheld(Class), Events, Readings) :-
    findall(Kind-Event, ( withheld(Event), once(amount_class(Event, Kind)) ), Withheld),
    length(Withheld, Count),
    most_filled_apart(Most),
    (   Count =< Most
    ->  member(Class-Event, Withheld),
        Events = [Event]
    ;   grouped(Withheld, Classes),
        member(Class-Events, Classes)
    ),
    extremes(Least, Greatest),
    maplist(filling(Events), [Least, Greatest], Readings).

gap(undivided, [Event], Readings) :-
    amount(Event, _),
    each(People, sharers(Event, People)),
    length(People, Count),
    Equal is 1 rdiv Count,
    findall(reading(Text, Edits),
            (   Text = '~w is divided equally'-[quoted(Event)],
                findall(share(Event, Person, Equal), member(Person, People), Edits)
            ;   select(Person, People, Others),
                Text = 'All of ~w falls to ~w'-[quoted(Event), Person],
                findall(share(Event, Other, 0), member(Other, Others), Edits)
            ),
            Readings).

gap(undated, [Event], Readings) :-
    member(Type, [income, payment, deduction, death, legal_separation]),
    event(Event, Type),
    once(( dateless(Event) ; spans_years(Event) )),
    asked(_, Year),
    parameter(surviving_spouse_years, Years),
    findall(reading('~w falls in ~w'-[quoted(Event), Then], [move(Event, Day)]),
            ( member(Offset, [0, -1, -Years - 1, 1]),
              day_nearest(Event, Year + Offset, Day),
              day_year(Day, Then) ),
            Found),
    list_to_set(Found, Readings).

% A home that no one lives in may be another name for one that no one pays for.
gap(unplaced, [Event], [reading('No one lives in the home of ~w'-[quoted(Event)], [])|Readings]) :-
    maintains_empty_home(Event),
    asked(_, Year),
    period(Event, Span),
    findall(reading('~w maintains ~w'-[quoted(Event), Home], Edits),
            ( each(Home, during(Year, lives(_, Home), _)),
              \+ during(Year, upkeep(_, Home), _),
              \+ during(Year, cost(_, Home), _),
              findall(add(upkeep(Payer, Home), Event, Span), role(Event, agent, Payer), Edits) ),
            Readings),
    Readings \== [].

% An amount outside these classes counts only as being above zero.
amount_class(Event, Class) :-
    asked(Taxpayer, _),
    stated(Event, Statement),
    (   ( Statement = upkeep(_, _) ; Statement = cost(_, _) )
    ->  ( role(Event, agent, Taxpayer) -> Class = own_costs ; Class = other_costs )
    ;   Statement = pay_for(Taxpayer, _, _)
    ->  Class = wages
    ;   ( party(receiving, Statement, Person) ; Statement = total([Person]) ),
        ( Person == Taxpayer ; marriage_of(Taxpayer, Person, _, _, _) )
    ->  ( Statement = deduction(_) -> Class = deductions ; Class = income )
    ).

sharers(Event, People) :-
    distinct_values(Side-Person, ( stated(Event, Statement), party(Side, Statement, Person) ), Parties),
    group_pairs_by_key(Parties, Sides),
    member(_-People, Sides),
    People = [_, _|_].

party(receiving, receipt(Person), Person).
party(receiving, in_total(Person), Person).
party(receiving, deduction(Person), Person).
party(paying, pay_for(Person, _, _), Person).
party(working, pay_for(_, Person, _), Person).

% Fillings to show a reader: likely ones first, and the extremes only if nothing else moves the tax.
likely_fillings(Class, Events, Readings) :-
    likely_amounts(Class, Likely),
    extremes(Least, Greatest),
    append(Likely, [100, 25000, 1000000, 1, 1000000000, Least, Greatest], Amounts),
    maplist(filling(Events), Amounts, Readings).

likely_amounts(income, [30000, 90000]).
likely_amounts(wages, [2000, 6000]).
likely_amounts(deductions, [2000, 15000]).
likely_amounts(own_costs, [75, 25]).
likely_amounts(other_costs, [25, 75]).

filling(Events, Amount, reading(Format-[Subject, Shown], Edits)) :-
    findall(fill(Event, Amount), member(Event, Events), Edits),
    Events = [First|Others],
    (   Others == []
    ->  Format = '~w is ~w',
        Subject = quoted(First)
    ;   Format = 'Each of ~w amounts is ~w',
        length(Events, Subject)
    ),
    (   event(First, maintenance)
    ->  Rate is min(100, Amount) rdiv 100,
        Shown = percent(Rate)
    ;   Shown = usd(Amount)
    ).
