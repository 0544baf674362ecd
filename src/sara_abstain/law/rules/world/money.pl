% Taxes, income and deductions. Every sum received is income.

% A section imposes a tax with levy/3. The answer is the sum of them all.
total_tax(Total) :-
    asked(Taxpayer, Year),
    sum_of(Tax, levy(Taxpayer, Year, Tax), Total).

'' says "Gross income in {Year} = {Gross}".
gross_income(People, Year, Gross) :-
    msort(People, Group),
    sum_of(Amount, income(Group, Year, _, Amount), Gross).

has_income(Person, Year) :-
    gross_income([Person], Year, Amount),
    Amount > 0.

% A stated total stands for its parts, unless they exceed it. With no total the sums add up.
income(Group, Year, Sum, Amount) :-
    findall(Total-Stated, stated_total(Group, Year, Stated, Total), Totals),
    (   governing_total(Totals, Total-Stated, Counted)
    ->  (   aggregate_all(sum(Part), counted_part(Counted, Group, Year, _, Part), Parts),
            Parts > Total
        ->  counted_part(Counted, Group, Year, Sum, Amount)
        ;   Sum-Amount = Stated-Total,
            total_income(Group, Year, Sum, Amount)
        )
    ;   income_part(Group, Year, Sum, Amount)
    ).

% A known total above zero leaves no room for withheld sums to add to it.
governing_total(Totals, Total-Stated, known) :-
    findall(Amount-Sum, ( member(Amount-Sum, Totals), \+ is_withheld(Sum) ), Known),
    max_member(Total-Stated, Known),
    Total > 0.
governing_total(Totals, Greatest, all) :- max_member(Greatest, Totals).

counted_part(Counted, Group, Year, Sum, Amount) :-
    income_part(Group, Year, Sum, Amount),
    \+ ( Counted == known, is_withheld(Sum) ).

'' says "The whole income of {names(Group)} = {Amount}".
total_income(Group, Year, Sum, Amount) :- once(stated_total(Group, Year, Sum, Amount)).

stated_total(Group, Year, Sum, Amount) :-
    during(Year, total(Group), Sum),
    \+ ( is_withheld(Sum), all_known(Group, Year) ),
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
    \+ is_withheld(Sum),
    amount_of(Sum, Amount).

all_known([One, Other], Year) :- \+ \+ ( known_total(One, Year, _), known_total(Other, Year, _) ).

'' says "Received by {Person} = {Amount}".
income_part([Person], Year, Sum, Amount) :-
    during(Year, receipt(Person), Sum),
    portion(Sum, [Person], Amount),
    Amount > 0.
income_part(Group, Year, Sum, Amount) :-
    Group = [_, _|_],
    member(Person, Group),
    (   \+ \+ during(Year, total(Group)),
        \+ during(Year, total([Person]))
    ->  income_part([Person], Year, Sum, Amount)
    ;   income([Person], Year, Sum, Amount)
    ).

deduction_of(Person, Year, Amount) :-
    during(Year, deduction(Person), Sum),
    portion(Sum, [Person], Amount),
    Amount > 0.

% The part of a sum that falls to these parties, when several people paid or received it together.
portion(Sum, Parties, Amount) :-
    amount_of(Sum, Whole),
    foldl(times_share(Sum), Parties, Whole, Amount).

times_share(Sum, Party, Whole, Part) :-
    ( share_of(Sum, Party, Share) -> Part is Whole * Share ; Part = Whole ).
