% Births, deaths, marriages and standing.

% The start of a son_, daughter_ or child_ stands in for a birth date that is not given.
birth(Person, Day) :-
    ( \+ holds(born(Person, stated), _, _, _) -> Source = inferred ; Source = stated ),
    earliest(born(Person, Source), Day).

death(Person, Day) :- earliest(dead(Person), Day).

earliest(Statement, Day) :-
    findall(From-Stated, holds(Statement, Stated, From, _), Days),
    earliest_of(Days, First-Event),
    once(holds(Statement, Event, _, _)),
    ( var(Day) -> Day = First ; Day =:= First ).

% Fails for a person with no birth date.
has_reached(Person, Age, Day) :-
    birth(Person, Born),
    old_enough(Born, Age, Day).

is_under(Person, Age, Day) :-
    birth(Person, Born),
    Born =< Day,
    \+ old_enough(Born, Age, Day).

old_enough(Born, Age, Day) :-
    (   number(Born)
    ->  birthday(Born, Age, Birthday), Birthday =< Day
    ;   years_before(Day, Age, Last), Born =< Last
    ).

life(Person, From-To) :-
    ( birth(Person, Born) -> From = Born ; long_ago(From) ),
    ( death(Person, Died) -> To = Died ; for_ever(To) ).

alive_in(Person, Year) :-
    life(Person, Life),
    touches_year(Year, Life).

last_day_alive(Person, Year, Day) :-
    life(Person, _-Last),
    year_span(Year, _, Close),
    Day is min(Last, Close).

died_in(Person, Year, Day) :-
    death(Person, Day),
    touches_year(Year, Day-Day).

% Those with no birth date come first.
oldest_first(Template, Goal, Person) :-
    findall(Born-Template, ( call(Goal), possibly(( life(Template, Day-_), least(Day, Born) )) ), People),
    msort(People, Sorted),
    member(_-Person, Sorted).

marriage_of(Person, Spouse, Marriage, From, To) :-
    (   holds(marriage(Person, Spouse), Marriage, From, To)
    ;   holds(marriage(Spouse, Person), Marriage, From, To)
    ).

married_on(Day, Person, Spouse) :-
    married(Person, Spouse, _, From, To),
    From =< Day,
    Day =< To.

widowed(Person, Spouse, Day) :-
    married(Person, Spouse, _, _, Day),
    death(Spouse, Day).

states_joint_return(Person, Spouse, Year, Return) :-
    ( during(Year, joint(Person, Spouse), Return) ; during(Year, joint(Spouse, Person), Return) ).

nonresident_alien(Person, Year) :- during(Year, state(Person, nonresident_alien, _)).

% A reading in which the return claims no such dependent.
disclaimed(Person, Taxpayer, Year) :-
    member(Denied, [anyone, name(Person)]),
    may_hold(no_dependent(Filer, Denied), Denial),
    once(( Filer == Taxpayer ; joint_return(Filer, Taxpayer, Year) )),
    during(Year, no_dependent(Filer, Denied), Denial).
