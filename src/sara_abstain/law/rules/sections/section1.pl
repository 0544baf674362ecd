% Section 1. Tax imposed

'1' says "Income tax, to the nearest dollar = {Tax}".
levy(Taxpayer, Year, Tax) :-
    \+ return_already_counted(Taxpayer, Year),
    once(filing_status(Taxpayer, Year, Filers, Status)),
    taxable_income(return(Filers, Year, Status), Taxable),
    scheduled_tax(Status, Taxable, Exact),
    Tax is round(Exact).

% The first status that fits applies.
'1(a)' says "{Taxpayer} and {Spouse} file a joint return".
filing_status(Taxpayer, Year, [Taxpayer, Spouse], joint) :- single_return(Taxpayer, Spouse, Year).
'1(a)(2)' says "{Taxpayer} files as a surviving spouse".
filing_status(Taxpayer, Year, [Taxpayer], surviving) :- surviving_spouse(Taxpayer, Year).
'1(b)' says "{Taxpayer} files as a head of household".
filing_status(Taxpayer, Year, [Taxpayer], head) :- head_of_household(Taxpayer, Year).
'1(c)' says "{Taxpayer} files as an unmarried individual".
filing_status(Taxpayer, Year, [Taxpayer], single) :- unmarried(Taxpayer, Year).
'1(d)' says "{Taxpayer} files a separate return".
filing_status(Taxpayer, Year, [Taxpayer], separate) :- spouse(Taxpayer, Year, _).

'1(a)(1)' says "They make a single return for {Year}".
single_return(Taxpayer, Spouse, Year) :- joint_return(Taxpayer, Spouse, Year).

'{Clause}' says "{usd(Base)} plus {percent(Rate)} of the taxable income over {usd(Over)} = {Tax}".
scheduled_tax(Status, Taxable, Tax) :-
    schedule(Status, Schedule, Clauses),
    parameter(brackets(Schedule), Brackets),
    aggregate_all(max(N), (nth1(N, Brackets, bracket(Floor, _, _)), (Taxable > Floor ; N =:= 1)), Highest),
    nth1(Highest, Brackets, bracket(Over, Base, Rate)),
    nth1(Highest, Clauses, _Clause),
    Tax is Base + Rate * (Taxable - Over).

schedule(joint, joint, ['1(a)(i)', '1(a)(ii)', '1(a)(iii)', '1(a)(iv)', '1(a)(v)']).
schedule(surviving, Schedule, Clauses) :- schedule(joint, Schedule, Clauses).
schedule(head, head, ['1(b)(i)', '1(b)(ii)', '1(b)(iii)', '1(b)(iv)', '1(b)(v)']).
schedule(single, single, ['1(c)(i)', '1(c)(ii)', '1(c)(iii)', '1(c)(iv)', '1(c)(v)']).
schedule(separate, separate, ['1(d)(i)', '1(d)(ii)', '1(d)(iii)', '1(d)(iv)', '1(d)(v)']).

% Asides

aside(filing_status(Taxpayer, Year, _, Status)) :-
    memberchk(Status, [surviving, head]),
    once(( unmarried(Taxpayer, Year) ; spouse(Taxpayer, Year, _) )).
