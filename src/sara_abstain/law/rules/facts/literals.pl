% Amounts and dates as they may be written. What is not a plain number or day is kept as written(Term).

literal(Kind, Given, Literal) :-
    ground(Given),
    ( Kind == date -> date_term(Given, Term) ; amount_term(Given, Term) ),
    ( number(Term) -> Literal = Term ; Literal = written(Term) ).

amount_term(Given, Amount), number(Given) =>
    largest_amount(Largest),
    Given >= 0,
    Given =< Largest,
    Amount is rationalize(Given).
amount_term(amount(Id), Term) => value(text, Id, Event), Term = amount(Event).
amount_term(Given, Term), compound(Given) =>
    compound_name_arguments(Given, Name, Arguments),
    length(Arguments, Arity),
    memberchk(Name/Arity, [between/2, at_least/1, at_most/1, over/1, under/1, (+)/2, (-)/2, (*)/2, (/)/2]),
    maplist(amount_term, Arguments, Terms),
    Term =.. [Name|Terms].
amount_term(Given, Term) =>
    value(text, Given, Text),
    ( Text == unknown -> Term = unknown ; written_amount(Text, Number), amount_term(Number, Term) ).

date_term(Given, Day), plain_date(Given, Plain) => Day = Plain.
date_term(between(From, To), Term) =>
    maplist(date_term, [From, To], [First, Last]), Term = between(First, Last).
date_term(Given, Term), compound(Given), compound_name_arguments(Given, Name, [Argument]) =>
    (   memberchk(Name, [start, end])
    ->  value(text, Argument, Inner)
    ;   memberchk(Name, [before, after]),
        date_term(Argument, Inner)
    ),
    Term =.. [Name, Inner].
date_term(Given, Term), compound(Given), compound_name_arguments(Given, Sign, [Date, Length]) =>
    memberchk(Sign, [+, -]),
    compound(Length),
    compound_name_arguments(Length, Unit, [Count]),
    memberchk(Unit, [days, weeks, months, years]),
    date_term(Date, From),
    amount_term(Count, Number),
    Term = shifted(From, Sign, Unit, Number).
date_term(Given, Term) => value(text, Given, unknown), Term = unknown.

plain_date(Given, Day) :-
    date_parts(Given, Year, Month, Date),
    between(1000, 9999, Year),
    between(1, 12, Month),
    between(1, 31, Date),
    date_day(Year, Month, Date, Day),
    ( Date =< 28 -> true ; day_date(Day, Year, Month, Date) ).

% "5000" or "$5,000.50". A comma anywhere but before three digits might be a decimal point.
written_amount(Text, Number) :-
    ( atom_concat('$', Figure, Text) -> true ; Figure = Text ),
    split_string(Figure, "", "0123456789,.", [""]),
    split_string(Figure, ".", "", [Dollars|Cents]),
    split_string(Dollars, ",", "", [First|Thousands]),
    forall(member(Group, Thousands), string_length(Group, 3)),
    ( Cents = [Digits] -> string_length(Digits, Places), Places =< 2 ; Cents = [] ),
    atomic_list_concat([First|Thousands], Whole),
    atomic_list_concat([Whole|Cents], '.', Plain),
    atom_number(Plain, Number).

date_parts(Given, Year, Month, Date) :-
    (   ( string(Given) ; atom(Given) )
    ->  split_string(Given, "", "0123456789-", [""]),
        split_string(Given, "-", "", Parts),
        maplist(number_string, [Year, Month, Date], Parts)
    ;   Given = Year-Month-Date,
        maplist(integer, [Year, Month, Date])
    ).
