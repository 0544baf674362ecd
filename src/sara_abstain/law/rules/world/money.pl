% Taxes, income and deductions. Every sum received is income.

% A section imposes a tax with levy/3. The answer is the sum of them all.
total_tax(Total) :-
    asked(_, Year),
    sum_of(Tax, ( payer_asked(Person), levy(Person, Year, Tax) ), Total).

% A couple who are asked about together owe the tax of a joint return once.
return_already_counted(Person, Year) :-
    asked(Taxpayer, _),
    Person \== Taxpayer,
    joint_return(Person, Taxpayer, Year).

'' says "Gross income in {Year} = {Gross}".
gross_income(People, Year, Gross) :-
    msort(People, Group),
    income(Group, Year, Gross).

has_income(Person, Year) :-
    gross_income([Person], Year, Amount),
    Amount > 0.

% A stated total stands for its parts, unless they exceed it. With no total the sums add up.
income(Group, Year, Amount) :-
    findall(Total-Stated, stated_total(Group, Year, Stated, Total), Totals),
    (   latest_of(Totals, Greatest-Sum),
        \+ ( income_parts(Group, Year, Parts), Parts > Greatest )
    ->  total_income(Group, Year, Sum, Amount)
    ;   income_parts(Group, Year, Amount)
    ).

'' says "The whole income of {names(Group)} = {Amount}".
total_income(Group, Year, Sum, Amount) :- once(stated_total(Group, Year, Sum, Amount)).

stated_total(Group, Year, Sum, Amount) :-
    during(Year, total(Group), Sum),
    amount_of(Sum, Amount).
% One person's part of a couple's total, which is the rest of it if the other's is known.
stated_total([Person], Year, Sum, Amount) :-
    \+ during(Year, total([Person])),
    during(Year, in_total(Person), Sum),
    (   values(Sum, agent, Earners),
        selectchk(Person, Earners, [Other]),
        known_total(Other, Year, Known)
    ->  amount_of(Sum, Whole),
        Amount is max(0, Whole - Known)
    ;   portion(Sum, [Person], Amount)
    ).

known_total(Person, Year, Amount) :-
    during(Year, total([Person]), Sum),
    amount_of(Sum, Amount).

all_known([One, Other], Year) :- \+ \+ ( known_total(One, Year, _), known_total(Other, Year, _) ).

income_parts([Person], Year, Total) :-
    sum_over(Amount, may_hold_in(Year, receipt(Person), Sum), received(Person, Year, Sum, Amount), Total).
income_parts([One, Other|Rest], Year, Total) :-
    Group = [One, Other|Rest],
    sum_of(Amount, ( member(Person, Group), own_income(Person, Group, Year, Amount) ), Total).

own_income(Person, Group, Year, Amount) :-
    (   \+ \+ during(Year, total(Group)),
        \+ during(Year, total([Person]))
    ->  income_parts([Person], Year, Amount)
    ;   income([Person], Year, Amount)
    ).

'' says "Received by {Person} = {Amount}".
received(Person, Year, Sum, Amount) :-
    during(Year, receipt(Person), Sum),
    portion(Sum, [Person], Amount),
    Amount \== 0.

deductions(Person, Year, Total) :-
    sum_over(Amount, may_hold_in(Year, deduction(Person), Sum), deduction_of(Person, Year, Sum, Amount),
             Total).

'' says "Deduction of {Person} = {Amount}".
deduction_of(Person, Year, Sum, Amount) :-
    during(Year, deduction(Person), Sum),
    portion(Sum, [Person], Amount),
    Amount \== 0.

% The part of a sum that falls to these parties, when several people paid or received it together.
portion(Sum, Parties, Amount) :-
    amount_of(Sum, Whole),
    foldl(times_share(Sum), Parties, Whole, Amount).

times_share(Sum, Party, Whole, Part) :-
    ( share_of(Sum, Party, Share) -> Part is Whole * Share ; Part = Whole ).
