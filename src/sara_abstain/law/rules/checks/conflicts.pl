% conflict(Kind, Events, Readings): statements that cannot all be true. Each reading(Text, Edits) says how to
% make the facts consistent. The first keeps the affirmative statement, or else the earlier one.

add_conflicts :-
    findall(Kind-Events-Readings, ( checking, conflict(Kind, Events, Readings) ), Found),
    list_to_set(Found, Conflicts),
    forall(member(Kind-Events-Readings, Conflicts), add_edits(conflict(Kind), Events, which, Readings)).

conflict(Kind, Events, Readings) :-
    denial_conflict(Kind, Events, Readings).

conflict(filing_status, Events, [reading(Jointly, []), reading(Separately, Edits)]) :-
    asked(_, Year),
    span_in(Year, joint(One, Other), Joint, Span),
    findall(Event,
            ( member(Spouse, [One, Other]), during(Year, state(Spouse, separate_return, _), Event) ),
            Separate),
    Separate \== [],
    Events = [Joint|Separate],
    Jointly = '~w and ~w file jointly'-[One, Other],
    Separately = '~w and ~w file separately'-[One, Other],
    Edits = [for(Separate), cut(joint(One, Other), Span)].

conflict(deduction, Events, [reading(Itemizes, []), reading(Standard, [for(Takes)|Edits])]) :-
    asked(_, Year),
    year_span(Year, First, Last),
    each(Filers, ( during(Year, state(Person, standard_deduction, _), _), filers(Person, Year, Filers) )),
    findall(Event, ( member(Filer, Filers), used_event(itemizes(Filer, Year), Event) ), Itemized),
    Itemized \== [],
    findall(Event,
            ( member(Filer, Filers), during(Year, state(Filer, standard_deduction, _), Event) ),
            Takes),
    append(Itemized, Takes, Events),
    findall(cut(Statement, First-Last),
            ( member(Filer, Filers),
              member(Statement, [deduction(Filer), state(Filer, itemize_deductions, _)]) ),
            Edits),
    Itemizes = 'the return of ~w itemizes deductions'-[names(Filers)],
    Standard = 'the return of ~w takes the standard deduction'-[names(Filers)].

conflict(marital_status, Events, Readings) :-
    asked(_, Year),
    year_span(Year, _, Close),
    each(Person, ( marriage(One, Other, _, _, _), member(Person, [One, Other]) )),
    findall(Spouse-Event, ( married(Person, Spouse, Event, From, To), From =< Close, Close =< To ), Claims),
    rival_claims(Claims, Events, Spouse, '~w is married to ~w'-[Person, Spouse], Readings).

conflict(birth_date, Events, Readings) :-
    each(Person, born(Person, stated, _, _, _)),
    birth(Person, Earliest),
    % A later start of parenthood is an adoption.
    findall(Day-Event,
            ( born(Person, Source, Event, Day, _), ( Source == stated -> true ; Day < Earliest ) ),
            Claims),
    rival_days(Claims, Events, born(Person, _), '~w was born ~w'-Person, Readings).

conflict(death, Events, Readings) :-
    each(Person, dead(Person, _, _, _)),
    findall(Day-Event, dead(Person, Event, Day, _), Claims),
    rival_days(Claims, Events, dead(Person), '~w died ~w'-Person, Readings).

conflict(death, [Death|Later], [reading(Died, []), reading(Lived, [cut(dead(Person), _)])]) :-
    each(Person, dead(Person, _, _, _)),
    death(Person, Day),
    findall(Event, begun_after_death(Person, Day, Event), Later),
    Later \== [],
    once(used_event(death(Person, _), Death)),
    Died = '~w died ~w'-[Person, on(Day)],
    Lived = '~w is alive'-[Person].

% A person has one principal place of abode at a time. Those whom the same events place are read together.
conflict(residence, Events, Readings) :-
    asked(_, Year),
    setof(Person, two_homes(Person, Year, homes(Sides, Span, When)), People),
    distinct_values(Event, ( member(_-Stated, Sides), member(Event, Stated) ), Events),
    ( People = [_] -> Verb = lives ; Verb = live ),
    findall(reading('~w ~w at ~w~w'-[names(People), Verb, Home, When], [for(Kept)|Edits]),
            ( select(Home-Kept, Sides, Others),
              findall(cut(lives(Person, Elsewhere), Span),
                      ( member(Person, People), member(Elsewhere-_, Others) ), Edits) ),
            Readings).

% A marriage that starts on 1 January may only be said to hold in that year, and one after a decree is new.
conflict(date, Events, Readings) :-
    each(One-Other, marriage(One, Other, _, _, _)),
    findall(From-Event,
            ( marriage(One, Other, Event, From, To),
              for_ever(To),
              role(Event, start, _),
              \+ ( number(From), day_date(From, _, 1, 1) ),
              \+ ( decree(Event, _, Ended, _), marriage(One, Other, _, Again, _), possibly(Ended =< Again) ),
              \+ uncertain(Event) ),
            Claims),
    disagree(Claims),
    rival_claims(Claims, Events, From, '~w and ~w married ~w'-[One, Other, on(From)], Readings).

conflict(date, Events, Readings) :-
    each(Marriage, decree(Marriage, _, _, _)),
    findall(Day-Event, ( decree(Marriage, Event, Day, _), role(Event, patient, Marriage) ), Claims),
    disagree(Claims),
    rival_claims(Claims, Events, Day, 'the divorce or separation was ~w'-[on(Day)], Readings).

conflict(maintenance, Events, Readings) :-
    asked(_, Year),
    each(Home, during(Year, upkeep(_, Home), _)),
    findall(Payers-Event, over_the_whole_cost(Home, Year, Payers, Event), Claims),
    rival_claims(Claims, Events, Payers, 'the cost of ~w is borne by ~w'-[Home, names(Payers)], Readings).

conflict(income, Events, Readings) :-
    asked(_, Asked),
    test_year(Asked, Year),
    each(Group, during(Year, total(Group), _)),
    income_conflict(Group, Year, Events, Readings).

% One payer is given two shares of one home, or a share that their payments do not make.
conflict(maintenance, Events, Readings) :-
    asked(_, Year),
    stated_share(Home, Year, One, Payers, Share, Span),
    (   stated_share(Home, Year, Other, Payers, Rival, OtherSpan),
        One @< Other,
        common_span(Span, OtherSpan, _),
        ( Share =\= Rival -> true ; Share \== Rival, \+ firm(Share-Rival) ),
        Others = [Other]
    ;   Payers = [Payer],
        once(may_hold(cost(Payer, Home), _)),
        percent_of_payments(Payer, Home, Year, Rival),
        Rival > 0,
        once(share_misfits(Share, Rival, Home, Year)),
        findall(Payment, during(Year, cost(Payer, Home), Payment), Others)
    ),
    findall(Rival-Event, member(Event, Others), Claims),
    Text = '~w bore ~w of the cost of ~w'-[names(Payers), points(Claimed), Home],
    rival_claims([Share-One|Claims], Events, Claimed, Text, Readings).

conflict(alien_status, [Alien, Citizen], [reading(Is, []), reading(IsNot, [cut(Statement, Alien, Span)])]) :-
    Statement = state(Person, nonresident_alien, _),
    holds(Statement, Alien, From, To),
    holds(state(Person, citizenship, Country), Citizen, First, Last),
    in_united_states(Country),
    common_span(From-To, First-Last, Span),
    Is = '~w is a nonresident alien'-[Person],
    IsNot = '~w is a citizen of the United States'-[Person].

two_homes(Person, Year, homes(Sides, First-Last, '')) :-
    year_span(Year, First, Last),
    each(Person, during(Year, lives(Person, _), _)),
    findall(Home-Event,
            ( abode(Person, Year, Home, Span, Event),
              fills([Span], Year, over_half),
              \+ unnamed_shared_home(Home) ),
            Claims),
    rival_sides(Claims, [_, _|_], Sides).
% Shorter stays conflict only on the days that they share. The day of a move belongs to both homes.
two_homes(Person, Year, homes([Home-[One], Elsewhere-[Other]], From-To, ' then')) :-
    abode(Person, Year, Home, Span, One),
    role(One, patient, _),
    abode(Person, Year, Elsewhere, OtherSpan, Other),
    role(Other, patient, _),
    Home @< Elsewhere,
    common_span(Span, OtherSpan, From-To),
    From < To,
    \+ ( fills([Span], Year, over_half), fills([OtherSpan], Year, over_half) ).

disagree(Claims) :- once(( member(One-_, Claims), member(Other-_, Claims), One < Other )).

% A stated share is a round one. With no stated cost, the payments are all of it only if others paid too,
% and no one else has a share.
share_misfits(Share, Paid, _, _) :- Share > 50, Paid =< 50.
share_misfits(Share, Paid, Home, Year) :-
    cost_is_stated(Home, Year),
    ( Paid >= Share + 1 ; Paid =< Share - 1 ; Share =< 50, Paid > 50 ).
share_misfits(Share, Paid, Home, Year) :-
    Share =< 50,
    Paid > 50,
    Paid < 100,
    forall(during(Year, upkeep(Payer, Home)), during(Year, cost(Payer, Home))).

percent_of_payments(Payer, Home, Year, Percent) :-
    costs(Payer, Home, Year, Own),
    costs(_, Home, Year, All),
    All > 0,
    Percent is 100 * (Own rdiv All).

filers(Person, Year, Filers) :-
    (   joint_return(Person, Spouse, Year)
    ->  msort([Person, Spouse], Filers)
    ;   Filers = [Person]
    ).

% Claims are Value-Event pairs. There are two or more Sides, Value-Events, the earliest in the text first.
rival_sides(Claims, Events, Sides) :-
    Claims = [_, _|_],
    grouped(Claims, Grouped),
    Grouped = [_, _|_],
    sorted_by(text_position, Grouped, Sides),
    distinct_values(Event, member(_-Event, Claims), Events).

% Events with no sentence come first, as the unedited facts do.
text_position(_-Events, Position) :-
    aggregate_all(min(Number), ( member(Event, Events), role_or(Event, sentence, 0, Number) ), Position).

rival_days(Claims, Events, Statement, Format-Person, Readings) :-
    rival_sides(Claims, Events, Sides),
    findall(reading(Format-[Person, on(Day)], [for(Kept), keep_day(Statement, Day)]),
            member(Day-Kept, Sides), Readings).

% Each reading keeps one side's events and drops the others. Text holds Value, which stands for that side's.
rival_claims(Claims, Events, Value, Text, Readings) :-
    rival_sides(Claims, Events, Sides),
    findall(reading(Text, [for(Kept)|Edits]),
            ( member(Value-Kept, Sides),
              findall(drop(Event), ( member(Event, Events), \+ memberchk(Event, Kept) ), Edits) ),
            Readings).

begun_after_death(Person, Died, Event) :-
    asked(_, Year),
    calculate(year_last(Died), Mourned),
    year_span(Year, _, Close),
    role(Event, agent, Person),
    once(( member(Type, [marriage, joint_return, residence, service]), event(Event, Type) )),
    period(Event, From-_),
    From > Mourned,
    From =< Close.

% Event gives its payers a share that leaves no room for someone else's.
over_the_whole_cost(Home, Year, Payers, Event) :-
    findall(claim(Event, Payers, Percent, Span), cost_claim(Home, Year, Event, Payers, Percent, Span),
            Claims),
    member(claim(One, Payers1, Percent1, Span1), Claims),
    event(One, maintenance),
    member(claim(Other, Payers2, Percent2, Span2), Claims),
    Payers1 \== Payers2,
    % Where both paid in dollars, each one's share is held against their own payments instead.
    \+ ( event(Other, payment), Payers1 = [Payer], during(Year, cost(Payer, Home)),
         cost_is_stated(Home, Year) ),
    common_span(Span1, Span2, _),
    Percent1 + Percent2 > 100,
    \+ ( permutation([One, Other], [Main, Minor]), leaves_over_half(Main, Minor, Home, Year) ),
    member(Payers-Event, [Payers1-One, Payers2-Other]).

% To maintain a home is to bear over half its cost, so others' stated shares may come to less than half.
leaves_over_half(Main, Minor, Home, Year) :-
    \+ amount(Main, _),
    event(Minor, maintenance),
    amount(Minor, _),
    stated_shares(Home, Year, Shares),
    sum_of(Share, member(_-Share, Shares), Total),
    possibly(Total - 100 < 50).

cost_claim(Home, Year, Event, Payers, Percent, Span) :-
    (   span_in(Year, upkeep(_, Home), Event, Span),
        stated_percent(Event, Percent)
    ;   % A weight is some share of the cost, however small.
        each(Payer, during(Year, cost(Payer, Home))),
        (   once(cost_is_stated(Home, Year)), percent_of_payments(Payer, Home, Year, Paid)
        ->  Percent is max(1r100, Paid - 1)
        ;   Percent = 1r100
        ),
        cost_of(Payer, Home, Year, Event, Weight),
        \+ event(Event, home_cost),
        Weight > 0,
        year_span(Year, First, Last),
        Span = First-Last
    ),
    values(Event, agent, Payers).

% Totals conflict with each other, and with sums that exceed them. A couple's total must equal their own two.
% A stated zero is read last.
income_conflict(Group, Year, Events, Readings) :-
    findall(Amount-Event, stated_total(Group, Year, Event, Amount), Claims),
    grouped(Claims, Totals),
    income_parts(Group, Year, Sum),
    (   forall(member(Total-_, Totals), ( Sum > Total ; Sum < Total, all_known(Group, Year) ))
    ->  Unordered = [sums-Others|Totals]
    ;   Unordered = Totals
    ),
    Unordered = [_, _|_],
    distinct_values(Event, ( used_event(income_parts(Group, Year, _), Event), \+ memberchk(_-Event, Claims) ),
                    Others),
    sorted_by(text_position, Unordered, Ordered),
    ( selectchk(0-Zeros, Ordered, Positive) -> append(Positive, [0-Zeros], Sides) ; Sides = Ordered ),
    findall(Event, ( member(_-Stated, Sides), member(Event, Stated) ), Events),
    maplist(income_reading(Group, Year, Totals, Sum-Others), Sides, Readings).

income_reading(Group, Year, Totals, Sum-Others, Side-Kept, reading(Text, Edits)) :-
    year_span(Year, First, Last),
    findall(cut(total(Group), Event, First-Last),
            ( member(Total-Stated, Totals), Total \== Side, member(Event, Stated) ),
            Cuts),
    (   Side == sums
    ->  Text = 'the income of ~w in ~w is ~w, the sums stated'-[names(Group), Year, usd(Sum)]
    ;   Text = 'the income of ~w in ~w is ~w'-[names(Group), Year, usd(Side)]
    ),
    findall(cut(_, Event, First-Last),
            ( Side \== sums, Sum > Side, member(Event, Others) ),
            Drops),
    append([for(Kept)|Cuts], Drops, Edits).
