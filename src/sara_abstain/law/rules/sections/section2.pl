% Section 2. Definitions and special rules

% (a)(1) Surviving spouse
surviving_spouse(Taxpayer, Year,
                 step('2(a)(1)', '~w is a surviving spouse'-[Taxpayer], none, [], [Died, Home])) :-
    recently_widowed(Taxpayer, Year, Spouse, Day, Died),
    \+ surviving_spouse_limitation(Taxpayer, Year, Spouse, Day, _),
    dependent_child_at_home(Taxpayer, Year, Home).

not_surviving_spouse(Taxpayer, Year, Step) :-
    recently_widowed(Taxpayer, Year, Spouse, Day, _),
    (   surviving_spouse_limitation(Taxpayer, Year, Spouse, Day, Step)
    ->  true
    ;   Text = '~w is not a surviving spouse: no dependent child lives all year in a home that ~w maintains',
        Step = step('2(a)(1)(B)', Text-[Taxpayer, Taxpayer], none, [], [])
    ).

% (a)(1)(A)
recently_widowed(Taxpayer, Year, Spouse, Day, step('2(a)(1)(A)', Text, none, Events, [])) :-
    widowed(Taxpayer, Spouse, Day, Events),
    day_year(Day, Died),
    parameter(surviving_spouse_years, Years),
    Died < Year,
    Died >= Year - Years,
    Text = 'Spouse ~w died on ~w'-[Spouse, day(Day)].

% (a)(1)(B)
dependent_child_at_home(Taxpayer, Year, step('2(a)(1)(B)', Text, none, Events, [])) :-
    ( child(Child, Taxpayer, Year, Kin) ; stepchild(Child, Taxpayer, Year, Kin) ),
    dependent(Child, Taxpayer, Year, _, _),
    lives_in_home_of(Child, Taxpayer, Year, whole_year, Home),
    append(Kin, Home, Events),
    Text = 'Dependent child ~w lives all year in the home that ~w maintains'-[Child, Taxpayer].

% (a)(2)(A)
surviving_spouse_limitation(Taxpayer, Year, Spouse, Died, step('2(a)(2)(A)', Text, none, [Event], [])) :-
    married(Taxpayer, Other, Event, From, To),
    Other \== Spouse,
    year_span(Year, _, Close),
    overlaps(From, To, Died + 1, Close),
    Text = '~w is not a surviving spouse, having remarried'-[Taxpayer].
% (a)(2)(B)
surviving_spouse_limitation(Taxpayer, _, Spouse, Died, step('2(a)(2)(B)', Text, none, [Event], [])) :-
    day_year(Died, Year),
    alien_spouse(Taxpayer, Spouse, Year, Event),
    Text = '~w is not a surviving spouse: one spouse was a nonresident alien in ~w'-[Taxpayer, Year].

% (a)(2)(B) Who may make a joint return
joint_return(Taxpayer, Spouse, Year, Event) :-
    states_joint_return(Taxpayer, Spouse, Year, Event),
    spouse(Taxpayer, Year, Spouse, _),
    \+ alien_spouse(Taxpayer, Spouse, Year, _).

barred_joint_return(Taxpayer, Year, Step) :-
    states_joint_return(Taxpayer, Spouse, Year, Event),
    (   alien_spouse(Taxpayer, Spouse, Year, Alien)
    ->  Text = 'The joint return is disregarded: one spouse is a nonresident alien'-[],
        Step = step('2(a)(2)(B)', Text, none, [Event, Alien], [])
    ;   Text = 'The joint return is disregarded: ~w is not married to ~w'-[Taxpayer, Spouse],
        Step = step('7703(a)(1)', Text, none, [Event], [])
    ).

alien_spouse(Taxpayer, Spouse, Year, Event) :-
    member(Person, [Taxpayer, Spouse]),
    nonresident_alien(Person, Year, Event).

nonresident_alien(Person, Year, Event) :-
    during(Year, state(Person, nonresident_alien, _), Event).

% (b)(1) Head of household
head_of_household(Taxpayer, Year, IsHead, step('2(b)(1)', Text-[Taxpayer], none, [], Steps)) :-
    (   head_of_household_bar(Taxpayer, Year, Bar)
    ->  IsHead = false,
        Steps = [Bar]
    ;   qualifying_household(Taxpayer, Year, Household)
    ->  IsHead = true,
        findall(Step, treated_as_unmarried(Taxpayer, Year, Step), Unmarried),
        append(Unmarried, [Household], Steps)
    ;   IsHead = false,
        findall(Step, household_falls_short(Taxpayer, Year, Step), Steps)
    ),
    head_of_household_text(IsHead, Steps, Text).

head_of_household_text(true, _, '~w is a head of household').
head_of_household_text(false, [],
                       '~w is not a head of household, maintaining no home for a qualifying person').
head_of_household_text(false, [_|_], '~w is not a head of household').

% (b)(1), (b)(2)(C) The section does not refer to section 7703(b), so living apart does not help.
head_of_household_bar(Taxpayer, Year, step(Section, Text-[Taxpayer, Spouse], none, Events, [])) :-
    spouse(Taxpayer, Year, Spouse, Events),
    \+ nonresident_alien(Spouse, Year, _),
    (   died_in(Spouse, Year, _)
    ->  Section = '2(b)(2)(C)',
        Text = '~w counts as married, since ~w died during the year'
    ;   Section = '2(b)(1)',
        Text = '~w is married to ~w at the close of the year'
    ).
% (b)(3)(A)
head_of_household_bar(Taxpayer, Year,
                      step('2(b)(3)(A)', '~w is a nonresident alien'-[Taxpayer], none, [Event], [])) :-
    nonresident_alien(Taxpayer, Year, Event).

% (b)(2)(A)
treated_as_unmarried(Taxpayer, Year,
                     step('2(b)(2)(A)', 'Legally separated from ~w'-[Spouse], none, Events, [])) :-
    legally_separated(Taxpayer, Year, Spouse, Events).
% (b)(2)(B)
treated_as_unmarried(Taxpayer, Year, step('2(b)(2)(B)', Text, none, [Event], [])) :-
    spouse(Taxpayer, Year, Spouse, _),
    once(nonresident_alien(Spouse, Year, Event)),
    Text = '~w counts as unmarried, since spouse ~w is a nonresident alien'-[Taxpayer, Spouse].

% (b)(1)(A)(i)
qualifying_household(Taxpayer, Year, step('2(b)(1)(A)(i)', Text, none, Events, [Qualifies])) :-
    child_at_home(Child, Taxpayer, Year, Events, Qualifies),
    \+ joint_return(Child, _, Year, _),
    Text = 'Qualifying child ~w lives for over half the year in the home that ~w maintains'-[Child, Taxpayer].
% (b)(1)(A)(ii)
qualifying_household(Taxpayer, Year, step('2(b)(1)(A)(ii)', Text, none, Events, [])) :-
    dependent_at_home(Person, Taxpayer, Year, Ground, Events),
    Ground \== housemate,
    Text = 'Dependent ~w lives for over half the year in the home that ~w maintains'-[Person, Taxpayer].
% (b)(1)(B)
qualifying_household(Taxpayer, Year, step('2(b)(1)(B)', Text, none, Events, [])) :-
    child(Taxpayer, Parent, Year, Kin),
    dependent(Parent, Taxpayer, Year, _, _),
    lives_at_cost_of(Parent, Taxpayer, Year, whole_year, Home),
    append(Kin, Home, Events),
    Text = 'Dependent parent ~w lives all year in a home that ~w maintains'-[Parent, Taxpayer].

% (b)(1)(A)(i)(I), (II)
household_falls_short(Taxpayer, Year, step('2(b)(1)(A)(i)(II)', Text, none, [Event], [])) :-
    child_at_home(Child, Taxpayer, Year, _, _),
    once(joint_return(Child, _, Year, Event)),
    Text = 'Qualifying child ~w is married and files a joint return'-[Child].
% (b)(3)(B)
household_falls_short(Taxpayer, Year, step('2(b)(3)(B)', Text, none, Events, [])) :-
    dependent_at_home(Person, Taxpayer, Year, housemate, Events),
    Text = '~w is a dependent only as a member of the household'-[Person].

child_at_home(Child, Taxpayer, Year, Events, Qualifies) :-
    housemate(Taxpayer, Year, Child),
    lives_in_home_of(Child, Taxpayer, Year, over_half, Events),
    qualifying_child(Child, Taxpayer, Year, Qualifies),
    \+ disclaimed(Child, Taxpayer, Year).

dependent_at_home(Person, Taxpayer, Year, Ground, Events) :-
    housemate(Taxpayer, Year, Person),
    dependent(Person, Taxpayer, Year, Ground, _),
    lives_in_home_of(Person, Taxpayer, Year, over_half, Events).
