% Income and deductions. Every sum received is income.

gross_income(People, Year, Amount, step('', Text, Amount, [], Steps)) :-
    msort(People, Group),
    income_steps(Group, Year, Steps),
    steps_total(Steps, Amount),
    Text = 'Gross income in ~w'-[Year].

has_income(Person, Year) :-
    gross_income([Person], Year, Amount, _),
    Amount > 0.

% A stated total stands for its parts. With no total the sums add up.
income_steps(Group, Year, Steps) :-
    income_parts(Group, Year, Parts),
    findall(Amount-Event, stated_total(Group, Year, Event, Amount), Totals),
    (   Totals == []
    ->  Steps = Parts
    ;   exclude(withheld_total, Totals, Known),
        max_member(Total-Event, Known),
        Total > 0
    ->  exclude(withheld_step, Parts, KnownParts),
        total_or_parts(Total, Event, Group, KnownParts, Steps)
    ;   max_member(Total-Event, Totals),
        total_or_parts(Total, Event, Group, Parts, Steps)
    ).

total_or_parts(Total, Event, Group, Parts, Steps) :-
    steps_total(Parts, Sum),
    (   Sum > Total
    ->  Steps = Parts
    ;   Steps = [step('', 'The whole income of ~w'-[names(Group)], Total, [Event], [])]
    ).

withheld_total(_-Event) :- withheld(Event).
withheld_step(step(_, _, _, [Event], _)) :- withheld(Event).

stated_total(Group, Year, Event, Amount) :-
    during(Year, total(Group), Event),
    \+ ( withheld(Event), all_known(Group, Year) ),
    amount(Event, Amount).
% One person's part of a couple's total, which is the rest of it if the other's is known.
stated_total([Person], Year, Event, Amount) :-
    \+ during(Year, total([Person]), _),
    during(Year, in_total(Person), Event),
    (   values(Event, agent, Earners),
        selectchk(Person, Earners, [Other]),
        known_total(Other, Year, Known)
    ->  amount(Event, Whole),
        Amount is max(0, Whole - Known)
    ;   portion(Event, [Person], Amount)
    ).

known_total(Person, Year, Amount) :-
    during(Year, total([Person]), Event),
    \+ withheld(Event),
    amount(Event, Amount).

all_known([One, Other], Year) :-
    \+ \+ ( known_total(One, Year, _), known_total(Other, Year, _) ).

income_parts([Person], Year, Steps) :-
    !,
    findall(step('', 'Received by ~w'-[Person], Amount, [Event], []),
            ( during(Year, receipt(Person), Event), portion(Event, [Person], Amount), Amount > 0 ),
            Steps).
income_parts(Group, Year, Steps) :-
    findall(Step, ( member(Person, Group), own_income(Person, Group, Year, Own), member(Step, Own) ), Steps).

own_income(Person, Group, Year, Steps) :-
    (   during(Year, total(Group), _),
        \+ during(Year, total([Person]), _)
    ->  income_parts([Person], Year, Steps)
    ;   income_steps([Person], Year, Steps)
    ).

deduction_of(Person, Year, Event, Amount) :-
    during(Year, deduction(Person), Event),
    portion(Event, [Person], Amount),
    Amount > 0.

% The part of a sum that falls to these parties, when several people paid or received it together.
portion(Event, Parties, Amount) :-
    amount(Event, Whole),
    foldl(times_share(Event), Parties, Whole, Amount).

times_share(Event, Party, Whole, Part) :-
    (   share(Event, Party, Share)
    ->  Part is Whole * Share
    ;   Part = Whole
    ).
