% Section 2. Definitions and special rules

'2(a)(1)' says "{Taxpayer} is a surviving spouse".
surviving_spouse(Taxpayer, Year) :-
    recently_widowed(Taxpayer, Year, Spouse, Died),
    \+ surviving_spouse_bar(Taxpayer, Year, Spouse, Died),
    dependent_child_at_home(Taxpayer, Year).

'2(a)(1)(A)' says "Spouse {Spouse} died on {day(Died)}".
recently_widowed(Taxpayer, Year, Spouse, Died) :-
    widowed(Taxpayer, Spouse, Died),
    parameter(surviving_spouse_years, Years),
    year_span(Year - Years, First, _),
    year_span(Year - 1, _, Last),
    overlaps(Died, Died, First, Last).

'2(a)(1)(B)' says "Dependent child {Child} lives all year in the home that {Taxpayer} maintains".
dependent_child_at_home(Taxpayer, Year) :-
    ( child(Child, Taxpayer, Year) ; stepchild(Child, Taxpayer, Year) ),
    dependent(Child, Taxpayer, Year, _),
    lives_in_home_of(Child, Taxpayer, Year, whole_year).

'2(a)(2)(A)' says "{Taxpayer} is not a surviving spouse, having remarried".
surviving_spouse_bar(Taxpayer, Year, Spouse, Died) :-
    married(Taxpayer, Other, _, From, To),
    Other \== Spouse,
    year_span(Year, _, Close),
    overlaps(From, To, Died + 1, Close).
'2(a)(2)(B)' says "{Taxpayer} is not a surviving spouse: one spouse was a nonresident alien in {YearDied}".
surviving_spouse_bar(Taxpayer, _, Spouse, Died) :-
    day_year(Died, YearDied),
    either_is_alien(Taxpayer, Spouse, YearDied).

% (a)(2)(B) Who may make a joint return
joint_return(Taxpayer, Spouse, Year) :-
    states_joint_return(Taxpayer, Spouse, Year, _),
    spouse(Taxpayer, Year, Spouse),
    \+ either_is_alien(Taxpayer, Spouse, Year).

either_is_alien(Taxpayer, Spouse, Year) :-
    ( nonresident_alien(Taxpayer, Year) ; nonresident_alien(Spouse, Year) ).

'2(b)(1)' says "{Taxpayer} is a head of household".
head_of_household(Taxpayer, Year) :-
    \+ head_of_household_bar(Taxpayer, Year),
    qualifying_household(Taxpayer, Year).

'2(b)(1)(A)(i)' says "Qualifying child {Child} lives over half the year in a home that {Taxpayer} maintains".
qualifying_household(Taxpayer, Year) :-
    child_at_home(Child, Taxpayer, Year),
    \+ joint_return(Child, _, Year).
'2(b)(1)(A)(ii)' says "Dependent {Person} lives for over half the year in a home that {Taxpayer} maintains".
qualifying_household(Taxpayer, Year) :-
    dependent_at_home(_Person, Taxpayer, Year, Ground),
    Ground \== housemate.  % (b)(3)(B)
'2(b)(1)(B)' says "Dependent parent {Parent} lives all year in a home that {Taxpayer} maintains".
qualifying_household(Taxpayer, Year) :-
    child(Taxpayer, Parent, Year),
    dependent(Parent, Taxpayer, Year, _),
    lives_at_cost_of(Parent, Taxpayer, Year, whole_year).

child_at_home(Child, Taxpayer, Year) :-
    housemate(Taxpayer, Year, Child),
    lives_in_home_of(Child, Taxpayer, Year, over_half),
    qualifying_child(Child, Taxpayer, Year),
    \+ disclaimed(Child, Taxpayer, Year).

dependent_at_home(Person, Taxpayer, Year, Ground) :-
    housemate(Taxpayer, Year, Person),
    dependent(Person, Taxpayer, Year, Ground),
    lives_in_home_of(Person, Taxpayer, Year, over_half).

'2(b)(2)(C)' says "{Taxpayer} counts as married, since {Spouse} died during the year".
head_of_household_bar(Taxpayer, Year) :-
    resident_spouse(Taxpayer, Year, Spouse),
    died_in(Spouse, Year, _).
% The section does not refer to section 7703(b), so living apart does not help.
'2(b)(1)' says "{Taxpayer} has a spouse at the close of the year".
head_of_household_bar(Taxpayer, Year) :- resident_spouse(Taxpayer, Year, _).
'2(b)(3)(A)' says "{Taxpayer} is a nonresident alien".
head_of_household_bar(Taxpayer, Year) :- nonresident_alien(Taxpayer, Year).

% (b)(2)(B)
resident_spouse(Taxpayer, Year, Spouse) :-
    spouse(Taxpayer, Year, Spouse),
    \+ nonresident_alien(Spouse, Year).

% Asides

'2(a)(2)(B)' says "The joint return is disregarded: one spouse is a nonresident alien".
aside(filing_status(Taxpayer, Year, [_], _)) :-
    states_joint_return(Taxpayer, Spouse, Year, _),
    once(either_is_alien(Taxpayer, Spouse, Year)).
'7703(a)(1)' says "The joint return is disregarded: {Taxpayer} is not married to {Spouse}".
aside(filing_status(Taxpayer, Year, [_], _)) :-
    states_joint_return(Taxpayer, Spouse, Year, _),
    \+ either_is_alien(Taxpayer, Spouse, Year).
aside(filing_status(Taxpayer, Year, [_], Status)) :-
    Status \== surviving,
    recently_widowed(Taxpayer, Year, Spouse, Died),
    once(( surviving_spouse_bar(Taxpayer, Year, Spouse, Died) ; no_child_at_home )).
'2(b)(1)' says "{Taxpayer} is not a head of household".
aside(filing_status(Taxpayer, Year, _, Status)) :-
    memberchk(Status, [single, separate]),
    (   head_of_household_bar(Taxpayer, Year)
    ->  true
    ;   all_of(Person, household_falls_short(Person, Taxpayer, Year), People),
        ( People == [] -> no_household ; true )
    ).
'2(b)(2)(A)' says "{Taxpayer} counts as unmarried".
aside(head_of_household(Taxpayer, Year)) :- legally_separated(Taxpayer, Year, _).
'2(b)(2)(B)' says "{Taxpayer} counts as unmarried, since spouse {Spouse} is a nonresident alien".
aside(head_of_household(Taxpayer, Year)) :-
    spouse(Taxpayer, Year, Spouse),
    once(nonresident_alien(Spouse, Year)).

'2(a)(1)(B)' says "Not a surviving spouse: no dependent child lives all year in a home that they maintain".
no_child_at_home.

'' says "They maintain no home for a qualifying person".
no_household.

'2(b)(1)(A)(i)(II)' says "Qualifying child {Child} is married and files a joint return".
household_falls_short(Child, Taxpayer, Year) :-
    child_at_home(Child, Taxpayer, Year),
    once(joint_return(Child, _, Year)).
'2(b)(3)(B)' says "{Person} is a dependent only as a member of the household".
household_falls_short(Person, Taxpayer, Year) :- dependent_at_home(Person, Taxpayer, Year, housemate).
