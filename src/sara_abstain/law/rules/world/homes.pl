% Who lives where, and who pays for it.

abode(Person, Year, Home, Span, Event) :-
    span_in(Year, lives(Person, Home), Event, Stated),
    life(Person, Life),
    common_span(Stated, Life, Span).

shared_abode(Person, Other, Year, Home, Span) :-
    abode(Other, Year, Home, OtherSpan, _),
    abode(Person, Year, Home, PersonSpan, _),
    Person \== Other,
    common_span(OtherSpan, PersonSpan, Span).

% Everyone who may share a home with the Person at some time in the year.
housemate(Person, Year, Housemate) :-
    each(Housemate,
         ( may_hold_in(Year, lives(Person, Home), _), may_hold_in(Year, lives(Housemate, Home), _) )),
    Housemate \== Person.

live_together(Person, Other, Year, Extent) :-
    all_of(Span, shared_abode(Person, Other, Year, _, Span), Spans),
    fills(Spans, Year, Extent).

% The taxpayer maintains the home and lives there too.
lives_in_home_of(Person, Taxpayer, Year, Extent) :-
    all_of(Span, ( shared_abode(Person, Taxpayer, Year, Home, Span), maintains(Taxpayer, Home, Year) ), Days),
    fills(Days, Year, Extent).

% The taxpayer maintains the home and may live elsewhere.
lives_at_cost_of(Person, Taxpayer, Year, Extent) :-
    all_of(Span, ( abode(Person, Year, Home, Span, _), maintains(Taxpayer, Home, Year) ), Spans),
    fills(Spans, Year, Extent).

% Over half of the year's cost. Where that is not stated in dollars, stated shares come first, and payments
% of those who have none divide what is left by their weights.
maintains(Person, Home, Year) :-
    stated_shares(Home, Year, Shares),
    own_and_total(Person, Shares, OwnShare, AllShares),
    Share is min(OwnShare, 100 - (AllShares - OwnShare)),
    (   cost_is_stated(Home, Year)
    ->  costs(Person, Home, Year, Own),
        costs(_, Home, Year, All),
        ( Share > 50 -> true ; 2 * Own > All )
    ;   weights(Person, Home, Year, Own),
        weights(_, Home, Year, All),
        ( Own > 0 -> (Share - 50) * All + max(0, 100 - AllShares) * Own > 0 ; Share > 50 )
    ).

weights(Payer, Home, Year, Total) :-
    sum_over(Weight, may_hold_in(Year, cost(Payer, Home), Event),
             ( \+ during(Year, upkeep(Payer, Home)), cost_of(Payer, Home, Year, Event, Weight) ), Total).

costs(Payer, Home, Year, Total) :-
    sum_over(Weight, may_hold_in(Year, cost(Payer, Home), Event), cost_of(Payer, Home, Year, Event, Weight),
             Total).

cost_is_stated(Home, Year) :-
    may_hold_in(Year, cost('', Home), Event),
    type_of(Event, home_cost),
    during(Year, cost('', Home), Event).

% Each person's percentage, averaged over the days for which any share is stated.
% A share that is stated twice counts once.
stated_shares(Home, Year, Shares) :-
    all_of((Person-Percent)-Span, upkeep_share(Person, Home, Year, _, Percent, Span), Stated),
    pairs_values(Stated, AllSpans),
    days_covered(AllSpans, AllDays),
    maplist(first_stated(Stated), Stated, Matched),
    grouped(Matched, Grouped),
    findall(Person-Share,
            ( member((Person-Percent)-Spans, Grouped),
              days_covered(Spans, Days),
              Share is Percent * (Days rdiv AllDays) ),
            Shares).

first_stated(Stated, (Person-Percent)-Span, (Person-First)-Span) :-
    once(( member((Person-First)-_, Stated), First =:= Percent )).

upkeep_share(Person, Home, Year, Event, Percent, Span) :-
    span_in(Year, upkeep(Person, Home), Event, Span),
    stated_percent(Event, Stated),
    ( is_withheld(Event) -> share_left(Person, Home, Span, Most) ; Most = 100 ),
    Capped is min(Most, Stated),
    equal_part(Event, Capped, Percent).

stated_percent(Upkeep, Percent) :-
    ( amount_of(Upkeep, Percent) -> true ; Percent = 100 ).

% A withheld share is at most what the others' known shares leave on those days.
share_left(Person, Home, From-To, Left) :-
    findall(Payer-Percent,
            ( holds(upkeep(Payer, Home), Event, First, Last),
              First =< From,
              To =< Last,
              \+ is_withheld(Event),
              \+ role_of(Event, agent, Person),
              stated_percent(Event, Stated),
              equal_part(Event, Stated, Percent) ),
            Found),
    sort(1, @<, Found, Known),
    own_and_total(Person, Known, _, Taken),
    Left is max(0, 100 - Taken).

cost_of(Payer, Home, Year, Event, Weight) :-
    during(Year, cost(Payer, Home), Event),
    amount_of(Event, Amount),
    equal_part(Event, Amount, Weight).

equal_part(Event, Whole, Part) :-
    values(Event, agent, Agents),
    length(Agents, Count),
    Part is Whole rdiv max(1, Count).

own_and_total(Person, Amounts, Own, Total) :-
    sum_of(Amount, member(Person-Amount, Amounts), Own),
    sum_of(Amount, member(_-Amount, Amounts), Total).
