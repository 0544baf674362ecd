% Births, deaths, marriages and standing.

% The start of a son_, daughter_ or child_ stands in for a birth date that is not given.
birth(Person, Day) :-
    ( \+ holds(born(Person, stated), _, _, _) -> Source = inferred ; Source = stated ),
    earliest(born(Person, Source), Day).

death(Person, Day) :- earliest(dead(Person), Day).

earliest(Statement, Day) :-
    \+ \+ holds(Statement, _, _, _),
    findall(From-Stated, holds(Statement, Stated, From, _), Days),
    min_member(First-Event, Days),
    once(holds(Statement, Event, First, _)),
    Day = First.

age(Person, Day, Age) :-
    birth(Person, Born),
    Born =< Day,
    day_date(Born, BirthYear, BirthMonth, BirthDate),
    day_date(Day, Year, Month, Date),
    (   Month-Date @< BirthMonth-BirthDate
    ->  Age is Year - BirthYear - 1
    ;   Age is Year - BirthYear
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
    day_year(Day, Year).

% Those with no birth date come first.
oldest_first(Template, Goal, Person) :-
    findall(Born-Template, ( call(Goal), life(Template, Born-_) ), People),
    msort(People, Sorted),
    member(_-Person, Sorted).

marriage_of(Person, Spouse, Marriage, From, To) :-
    (   holds(marriage(Person, Spouse), Marriage, From, To)
    ;   holds(marriage(Spouse, Person), Marriage, From, To)
    ).

married_on(Day, Person, Spouse) :-
    married(Person, Spouse, _, From, To),
    between(From, To, Day).

widowed(Person, Spouse, Day) :-
    married(Person, Spouse, _, _, Day),
    death(Spouse, Day).

states_joint_return(Person, Spouse, Year, Return) :-
    ( during(Year, joint(Person, Spouse), Return) ; during(Year, joint(Spouse, Person), Return) ).

nonresident_alien(Person, Year) :- during(Year, state(Person, nonresident_alien, _)).

% A reading in which the return claims no such dependent.
disclaimed(Person, Taxpayer, Year) :-
    during(Year, no_dependent(Filer, Denied)),
    ( Denied == anyone ; Denied == name(Person) ),
    ( Filer == Taxpayer ; joint_return(Filer, Taxpayer, Year) ).
