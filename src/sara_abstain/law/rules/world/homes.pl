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

housemate(Person, Year, Housemate) :- each(Housemate, shared_abode(Housemate, Person, Year, _, _)).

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

% Over half of the year's cost. Stated shares come first, and payments divide what is left by their weights.
maintains(Person, Home, Year) :-
    stated_shares(Home, Year, Shares),
    all_of(Payer-Weight, cost_of(Payer, Home, Year, _, Weight), Weights),
    own_and_total(Person, Shares, OwnShare, AllShares),
    own_and_total(Person, Weights, OwnWeight, AllWeights),
    ( AllWeights > 0 -> Paid is max(0, 100 - AllShares) * OwnWeight rdiv AllWeights ; Paid = 0 ),
    min(OwnShare, 100 - (AllShares - OwnShare)) + Paid > 50.

% Each person's percentage, averaged over the days for which any share is stated.
% A share that is stated twice counts once.
stated_shares(Home, Year, Shares) :-
    all_of((Person-Percent)-Span, upkeep_share(Person, Home, Year, _, Percent, Span), Stated),
    pairs_values(Stated, AllSpans),
    days_covered(AllSpans, AllDays),
    grouped(Stated, Grouped),
    findall(Person-Share,
            ( member((Person-Percent)-Spans, Grouped),
              days_covered(Spans, Days),
              Share is Percent * Days rdiv AllDays ),
            Shares).

upkeep_share(Person, Home, Year, Event, Percent, Span) :-
    span_in(Year, upkeep(Person, Home), Event, Span),
    stated_percent(Event, Stated),
    ( is_withheld(Event) -> share_left(Person, Home, Span, Most) ; Most = 100 ),
    equal_part(Event, min(Most, Stated), Percent).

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
    aggregate_all(sum(Amount), member(Person-Amount, Amounts), Own),
    aggregate_all(sum(Amount), member(_-Amount, Amounts), Total).
