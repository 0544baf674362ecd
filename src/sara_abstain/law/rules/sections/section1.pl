% Section 1. Tax imposed

levy(Taxpayer, Year, Tax,
     step('1', 'Income tax, to the nearest dollar'-[], Tax, [], [Why, Income, Bracket])) :-
    filing_status(Taxpayer, Year, Filers, Status, Why),
    taxable_income(return(Filers, Year, Status), Taxable, Income),
    scheduled_tax(Status, Taxable, Exact, Bracket),
    Tax is round(Exact).

filing_status(Taxpayer, Year, Filers, Status, step(Section, Text-Filers, none, [], [Marriage|Reasons])) :-
    marital_status(Taxpayer, Year, Marital, Marriage),
    status_on_return(Taxpayer, Year, Marital, Filers, Status, Reasons),
    status_provision(Status, Section, Text).

status_on_return(Taxpayer, Year, _, [Taxpayer, Spouse], joint, [Step]) :-
    joint_return(Taxpayer, Spouse, Year, Event),
    !,
    Step = step('1(a)(1)', 'They make a single return for ~w'-[Year], none, [Event], []).
status_on_return(Taxpayer, Year, Marital, [Taxpayer], Status, Steps) :-
    findall(Step, barred_joint_return(Taxpayer, Year, Step), Barred),
    (   surviving_spouse(Taxpayer, Year, Widowed)
    ->  Status = surviving,
        Reasons = [Widowed]
    ;   findall(Step, not_surviving_spouse(Taxpayer, Year, Step), NotWidowed),
        head_of_household(Taxpayer, Year, IsHead, Head),
        remaining_status(IsHead, Marital, Status),
        append(NotWidowed, [Head], Reasons)
    ),
    append(Barred, Reasons, Steps).

remaining_status(true, _, head).
remaining_status(false, married, separate).
remaining_status(false, unmarried, single).

status_provision(joint, '1(a)', '~w and ~w file a joint return').
status_provision(surviving, '1(a)(2)', '~w files as a surviving spouse').
status_provision(head, '1(b)', '~w files as a head of household').
status_provision(single, '1(c)', '~w files as an unmarried individual').
status_provision(separate, '1(d)', '~w files a separate return').

schedule(joint, joint, ['1(a)(i)', '1(a)(ii)', '1(a)(iii)', '1(a)(iv)', '1(a)(v)']).
schedule(surviving, Schedule, Clauses) :- schedule(joint, Schedule, Clauses).
schedule(head, head, ['1(b)(i)', '1(b)(ii)', '1(b)(iii)', '1(b)(iv)', '1(b)(v)']).
schedule(single, single, ['1(c)(i)', '1(c)(ii)', '1(c)(iii)', '1(c)(iv)', '1(c)(v)']).
schedule(separate, separate, ['1(d)(i)', '1(d)(ii)', '1(d)(iii)', '1(d)(iv)', '1(d)(v)']).

scheduled_tax(Status, Taxable, Tax, step(Clause, Text, Tax, [], [])) :-
    schedule(Status, Schedule, Clauses),
    parameter(brackets(Schedule), Brackets),
    aggregate_all(max(N), (nth1(N, Brackets, bracket(Floor, _, _)), (Taxable > Floor ; N =:= 1)), Highest),
    nth1(Highest, Brackets, bracket(Over, Base, Rate)),
    nth1(Highest, Clauses, Clause),
    Tax is Base + Rate * (Taxable - Over),
    Text = '~w plus ~w of the taxable income over ~w'-[usd(Base), percent(Rate), usd(Over)].
