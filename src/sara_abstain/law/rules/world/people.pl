% Births, deaths and marriages.

% The start of a son_, daughter_ or child_ stands in for a birth date that is not given.
birth(Person, Day, Event) :-
    ( born(Person, stated, _, _, _) -> Source = stated ; Source = inferred ),
    earliest(born(Person, Source), Day, Event).

death(Person, Day, Event) :-
    earliest(dead(Person), Found, Event),
    Day = Found.

earliest(Statement, Day, Event) :-
    \+ \+ call(Statement, _, _, _),
    findall(From-Stated, call(Statement, Stated, From, _), Days),
    min_member(Day-Event, Days).

age(Person, Day, Age, Event) :-
    birth(Person, Born, Event),
    Born =< Day,
    day_date(Born, BirthYear, BirthMonth, BirthDate),
    day_date(Day, Year, Month, Date),
    (   Month-Date @< BirthMonth-BirthDate
    ->  Age is Year - BirthYear - 1
    ;   Age is Year - BirthYear
    ).

life(Person, From-To) :-
    ( birth(Person, Born, _) -> From = Born ; long_ago(From) ),
    ( death(Person, Died, _) -> To = Died ; for_ever(To) ).

alive_in(Person, Year) :-
    life(Person, From-To),
    year_span(Year, First, Last),
    overlaps(From, To, First, Last).

last_day_alive(Person, Year, Day) :-
    life(Person, _-Last),
    year_span(Year, _, Close),
    Day is min(Last, Close).

died_in(Person, Year, Day) :-
    death(Person, Day, _),
    day_year(Day, Year).

% Those with no birth date come first.
oldest_first(Template, Goal, Person) :-
    findall(Born-Template, ( call(Goal), life(Template, Born-_) ), People),
    msort(People, Sorted),
    member(_-Person, Sorted).

either_way(Statement, One, Other, Event, From, To) :-
    (   call(Statement, One, Other, Event, From, To)
    ;   call(Statement, Other, One, Event, From, To)
    ).

marriage_of(Person, Spouse, Event, From, To) :-
    either_way(marriage, Person, Spouse, Event, From, To).

states_joint_return(Person, Spouse, Year, Event) :-
    during(Year, either_way(joint, Person, Spouse), Event).

widowed(Person, Spouse, Day, [Marriage, Death]) :-
    married(Person, Spouse, Marriage, _, Day),
    death(Spouse, Day, Death).

% A reading in which the return claims no such dependent.
disclaimed(Person, Taxpayer, Year) :-
    during(Year, no_dependent(Filer, Denied), _),
    ( Denied == anyone ; Denied == name(Person) ),
    ( Filer == Taxpayer ; joint_return(Filer, Taxpayer, Year, _) ).
