% Who lives where, and who pays for it.

abode(Person, Year, Home, Span, Event) :-
    span_in(Year, lives(Person, Home), Event, Stated),
    life(Person, Life),
    common_span(Stated, Life, Span).

shared_abode(Person, Other, Year, Home, Span, [One, Two]) :-
    abode(Other, Year, Home, OtherSpan, One),
    abode(Person, Year, Home, PersonSpan, Two),
    Person \== Other,
    common_span(OtherSpan, PersonSpan, Span).

housemate(Person, Year, Housemate) :-
    findall(Other, shared_abode(Other, Person, Year, _, _, _), Found),
    sort(Found, Housemates),
    member(Housemate, Housemates).

live_together(Person, Other, Year, Extent, Events) :-
    findall(Span-Stated, shared_abode(Person, Other, Year, _, Span, Stated), Stays),
    stays_fill(Stays, Year, Extent, Events).

% The taxpayer maintains the home and lives there too.
lives_in_home_of(Person, Taxpayer, Year, Extent, Events) :-
    findall(Span-[Stated, Costs],
            ( shared_abode(Person, Taxpayer, Year, Home, Span, Stated),
              maintains(Taxpayer, Home, Year, Costs) ),
            Stays),
    stays_fill(Stays, Year, Extent, Events).

% The taxpayer maintains the home and may live elsewhere.
lives_at_cost_of(Person, Taxpayer, Year, Extent, Events) :-
    findall(Span-[Stated, Costs],
            ( abode(Person, Year, Home, Span, Stated), maintains(Taxpayer, Home, Year, Costs) ),
            Stays),
    stays_fill(Stays, Year, Extent, Events).

stays_fill(Stays, Year, Extent, Events) :-
    pairs_keys_values(Stays, Spans, Stated),
    fills(Spans, Year, Extent),
    flatten(Stated, Events).

% Over half of the year's cost. Stated shares come first, and payments divide what is left by their weights.
maintains(Person, Home, Year, Events) :-
    stated_shares(Home, Year, Shares),
    findall(Payer-Weight, cost_of(Payer, Home, Year, _, Weight), Weights),
    own_and_total(Person, Shares, OwnShare, AllShares),
    own_and_total(Person, Weights, OwnWeight, AllWeights),
    (   AllWeights > 0
    ->  Paid is max(0, 100 - AllShares) * OwnWeight rdiv AllWeights
    ;   Paid = 0
    ),
    min(OwnShare, 100 - (AllShares - OwnShare)) + Paid > 50,
    findall(Event, ( during(Year, upkeep(_, Home), Event) ; cost_of(_, Home, Year, Event, _) ), Events).

% Each person's percentage, averaged over the days for which any share is stated.
% A share that is stated twice counts once.
stated_shares(Home, Year, Shares) :-
    findall((Person-Percent)-Span, upkeep_share(Person, Home, Year, _, Percent, Span), Stated),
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
    ( amount(Event, Stated) -> true ; Stated = 100 ),
    ( withheld(Event) -> share_left(Person, Home, Span, Most) ; Most = 100 ),
    equal_part(Event, min(Most, Stated), Percent).

% A withheld share is at most what the others' known shares leave on those days.
share_left(Person, Home, From-To, Left) :-
    findall(Payer-Percent,
            ( upkeep(Payer, Home, Event, First, Last),
              First =< From,
              To =< Last,
              \+ withheld(Event),
              \+ role(Event, agent, Person),
              ( amount(Event, Stated) -> true ; Stated = 100 ),
              equal_part(Event, Stated, Percent) ),
            Found),
    sort(1, @<, Found, Known),
    own_and_total(Person, Known, _, Taken),
    Left is max(0, 100 - Taken).

cost_of(Payer, Home, Year, Event, Weight) :-
    during(Year, cost(Payer, Home), Event),
    amount(Event, Amount),
    equal_part(Event, Amount, Weight).

equal_part(Event, Whole, Part) :-
    values(Event, agent, Agents),
    length(Agents, Count),
    Part is Whole rdiv max(1, Count).

own_and_total(Person, Amounts, Own, Total) :-
    aggregate_all(sum(Amount), member(Person-Amount, Amounts), Own),
    aggregate_all(sum(Amount), member(_-Amount, Amounts), Total).
