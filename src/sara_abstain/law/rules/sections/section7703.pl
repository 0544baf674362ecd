% Section 7703. Determination of marital status

marital_status(Taxpayer, Year, Status, Step) :-
    (   spouse(Taxpayer, Year, Spouse, Events)
    ->  Married = step('7703(a)(1)', '~w is married to ~w'-[Taxpayer, Spouse], none, Events, []),
        (   living_apart(Taxpayer, Spouse, Year, Apart)
        ->  Status = unmarried,
            Step = step('7703(b)', '~w counts as unmarried'-[Taxpayer], none, [], [Married|Apart])
        ;   Status = married,
            Step = Married
        )
    ;   Status = unmarried,
        (   legally_separated(Taxpayer, Year, Spouse, Events)
        ->  Step = step('7703(a)(2)', '~w is legally separated from ~w'-[Taxpayer, Spouse], none, Events, [])
        ;   findall(Event, marriage_of(Taxpayer, _, Event, _, _), Events),
            Step = step('7703(a)(1)', '~w is not married at the close of the year'-[Taxpayer], none, Events,
                        [])
        )
    ).

% (a)(1) As of the close of the year, or else of the death of either spouse during it.
spouse(Person, Year, Spouse, Events) :-
    year_span(Year, _, Close),
    (   on(Close, married(Person, Found), Marriage)
    ->  Events = [Marriage]
    ;   married(Person, Found, Marriage, _, Last),
        member(Deceased, [Person, Found]),
        died_in(Deceased, Year, Last),
        death(Deceased, _, Death)
    ->  Events = [Marriage, Death]
    ),
    Spouse = Found.

% (a)(2) A marriage runs until its stated end, the eve of a decree, or the death of either spouse.
married(Person, Spouse, Event, From, To) :-
    marriage_of(Person, Spouse, Event, From, Stated),
    findall(End, marriage_ends(Person, Spouse, Event, End), Ends),
    min_list([Stated|Ends], To),
    From =< To.

marriage_ends(_, _, Marriage, Eve) :-
    decree(Marriage, _, Day, _),
    Eve is Day - 1.
marriage_ends(Person, Spouse, _, Day) :-
    member(Deceased, [Person, Spouse]),
    death(Deceased, Day, _).

legally_separated(Person, Year, Spouse, [Marriage, Decree]) :-
    marriage_of(Person, Spouse, Marriage, _, _),
    during(Year, decree(Marriage), Decree).

% (b)
living_apart(Taxpayer, Spouse, Year, [Child, Cost, Away]) :-
    \+ joint_return(Taxpayer, _, Year, _),
    child(Person, Taxpayer, Year, Kin),
    lives_in_home_of(Person, Taxpayer, Year, over_half, Events),
    dependent(Person, Taxpayer, Year, _, _),
    \+ lives_with_after_june(Spouse, Taxpayer, Year),
    Child = step('7703(b)(1)', 'Dependent child ~w lives with ~w for over half the year'-[Person, Taxpayer],
                 none, Kin, []),
    Cost = step('7703(b)(2)', '~w furnishes over half the cost of that home'-[Taxpayer], none, Events, []),
    Away = step('7703(b)(3)', '~w does not live there in the last 6 months'-[Spouse], none, [], []).

% (b)(3)
lives_with_after_june(Spouse, Taxpayer, Year) :-
    date_day(Year, 7, 1, July),
    shared_abode(Spouse, Taxpayer, Year, _, _-To, _),
    To >= July.
