% Section 7703. Determination of marital status

'7703(a)(1)' says "{Person} is married to {Spouse}".
spouse(Person, Year, Spouse) :-
    once(( married_at_close(Person, Year, Found) ; married_until_death_in(Person, Year, Found) )),
    Spouse = Found.

married_at_close(Person, Year, Spouse) :-
    year_span(Year, _, Close),
    married_on(Close, Person, Spouse).

married_until_death_in(Person, Year, Spouse) :-
    married(Person, Spouse, _, _, LastDay),
    ( died_in(Person, Year, LastDay) ; died_in(Spouse, Year, LastDay) ).

% (a)(2) A marriage runs until its stated end, the eve of a decree, or the death of either spouse.
married(Person, Spouse, Marriage, From, To) :-
    marriage_of(Person, Spouse, Marriage, From, Stated),
    findall(End-ended, marriage_ends(Person, Spouse, Marriage, From, End), Ends),
    earliest_of([Stated-stated|Ends], To-_),
    From =< To.

marriage_ends(_, _, Marriage, From, Eve) :-
    holds(decree(Marriage), Decree, Day, _),
    once(( role_of(Decree, patient, Marriage) ; From =< Day )),
    Eve is Day - 1.
marriage_ends(Person, Spouse, _, _, Day) :-
    ( death(Person, Day) ; death(Spouse, Day) ).

'7703(a)(2)' says "{Person} is legally separated from {Spouse}".
legally_separated(Person, Year, Spouse) :-
    marriage_of(Person, Spouse, Marriage, _, _),
    during(Year, decree(Marriage)).

'7703(a)(1)' says "{Person} is not married at the close of the year".
unmarried(Person, Year) :- \+ spouse(Person, Year, _).
'7703(b)' says "{Person} counts as unmarried".
unmarried(Person, Year) :-
    spouse(Person, Year, Spouse),
    files_apart_with_child(Person, Year, Child),
    bears_household_cost(Person, Year, Child),
    absent_late_in_year(Spouse, Person, Year).

'7703(b)(1)' says "Dependent child {Child} lives with {Person} for over half the year".
files_apart_with_child(Person, Year, Child) :-
    \+ joint_return(Person, _, Year),
    child(Child, Person, Year),
    live_together(Child, Person, Year, over_half),
    dependent(Child, Person, Year, _).

'7703(b)(2)' says "{Person} furnishes over half the cost of that home".
bears_household_cost(Person, Year, Child) :- lives_in_home_of(Child, Person, Year, over_half).

'7703(b)(3)' says "{Spouse} does not live there in the last {Months} months".
absent_late_in_year(Spouse, Person, Year) :-
    parameter(months_apart, Months),
    last_months(Year, Months, Late),
    \+ ( shared_abode(Spouse, Person, Year, _, Together), common_span(Together, Late, _) ).

% Asides

aside(unmarried(Person, Year)) :-
    \+ spouse(Person, Year, _),
    ( legally_separated(Person, Year, _) -> true ; marriage_of(Person, _, _, _, _) ).
