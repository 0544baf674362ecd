% Section 63. Taxable income defined
%
% Adjusted gross income equals gross income: these sections allow nothing in between.

'63(a)' says "Taxable income, after itemized deductions and exemptions = {Taxable}".
taxable_income(Return, Taxable) :-
    filer(Return, Year, Filer),
    itemizes(Filer, Year),
    !,
    income_after(itemized, Return, Taxable).
'63(b)' says "Taxable income, after the standard deduction and exemptions = {Taxable}".
taxable_income(Return, Taxable) :- income_after(standard, Return, Taxable).

income_after(Choice, Return, Taxable) :-
    Return = return(Filers, Year, _),
    gross_income(Filers, Year, Gross),
    (   Choice == itemized
    ->  itemized_deductions(Return, Gross, Deductions)
    ;   once(standard_deduction(Return, Gross, Deductions))
    ),
    exemptions(Return, Gross, Exemptions),
    Taxable is max(0, Gross - Deductions - Exemptions).

% On a joint return each spouse is the taxpayer.
filer(return(Filers, Year, _), Year, Filer) :- member(Filer, Filers).

% Whoever has a deduction has elected to itemize.
itemizes(Person, Year) :-
    ( during(Year, state(Person, itemize_deductions, _)) ; deductions(Person, Year, Total), Total > 0 ).

standard_deduction(Return, _, 0) :- no_standard_deduction(Return).
'63(c)(1)' says "Standard deduction = {Amount}".
standard_deduction(Return, Gross, Amount) :-
    basic_standard_deduction(Return, Gross, Basic),
    ( additional_standard_deduction(Return, Additional) -> true ; Additional = 0 ),
    Amount is Basic + Additional.

'63(c)(2)(A)(i)' says "Basic standard deduction = {Amount}".
basic_amount(joint, Year, Amount) :- multiple_amount(Year, Amount).
'63(c)(2)(A)(ii)' says "Basic standard deduction = {Amount}".
basic_amount(surviving, Year, Amount) :- multiple_amount(Year, Amount).
'63(c)(2)(B)' says "Basic standard deduction = {Amount}".
basic_amount(head, Year, Amount) :- once(dollar_amount(head, Year, Amount)).
'63(c)(2)(C)' says "Basic standard deduction = {Amount}".
basic_amount(Status, Year, Amount) :-
    memberchk(Status, [single, separate]),
    once(dollar_amount(other, Year, Amount)).

multiple_amount(Year, Amount) :-
    once(dollar_amount(other, Year, Dollars)),
    parameter(joint_deduction_multiple, Multiple),
    Amount is Multiple * Dollars.

'63(c)(3)' says "Additional standard deduction = {Total}".
additional_standard_deduction(Return, Total) :-
    sum_of(Amount, additional_amount(Return, Amount), Total),
    Total > 0.

% All gross income counts as earned.
'63(c)(5)' says "A dependent has at most {usd(Floor)}, or {usd(Margin)} plus earnings if more = {Amount}".
basic_standard_deduction(return([Taxpayer], Year, Status), Gross, Amount) :-
    claimed(Taxpayer, Year),
    !,
    basic_amount(Status, Year, Full),
    parameter(dependent_deduction_floor, Floor),
    parameter(dependent_deduction_margin, Margin),
    Amount is min(Full, max(Floor, Margin + Gross)).
basic_standard_deduction(return(_, Year, Status), _, Amount) :- basic_amount(Status, Year, Amount).

'63(c)(6)(A)' says "No standard deduction for a person whose spouse itemizes = {0}".
no_standard_deduction(return([Taxpayer], Year, separate)) :-
    spouse(Taxpayer, Year, Spouse),
    itemizes(Spouse, Year).
'63(c)(6)(B)' says "No standard deduction for a nonresident alien = {0}".
no_standard_deduction(return([Taxpayer], Year, _)) :- nonresident_alien(Taxpayer, Year).
'63(c)(6)(D)' says "No standard deduction for an estate, trust or partnership = {0}".
no_standard_deduction(return([Taxpayer], Year, _)) :- during(Year, state(Taxpayer, business_trust, _)).

'63(c)(7)(i)' says "The higher amount applies in {Year} = {Dollars}".
dollar_amount(head, Year, Dollars) :- special_year(Year), parameter(special_head_deduction, Dollars).
'63(c)(7)(ii)' says "The higher amount applies in {Year} = {Dollars}".
dollar_amount(other, Year, Dollars) :- special_year(Year), parameter(special_basic_deduction, Dollars).
dollar_amount(head, _, Dollars) :- parameter(head_deduction, Dollars).
dollar_amount(other, _, Dollars) :- parameter(basic_deduction, Dollars).

special_year(Year) :-
    parameter(special_first_year, First),
    parameter(special_last_year, Last),
    between(First, Last, Year).

'63(d)' says "Itemized deductions = {Allowed}".
itemized_deductions(Return, Gross, Allowed) :-
    sum_of(Amount, ( filer(Return, Year, Filer), deductions(Filer, Year, Amount) ), Total),
    once(itemized_reduction(Return, Gross, Total, Reduction)),
    Allowed is Total - Reduction.

'63(f)(1)(A)' says "{Filer} has reached {Age} = {Amount}".
additional_amount(Return, Amount) :-
    filer(Return, Year, Filer), aged(Filer, Year, _Age), additional_rate(Return, Amount).
'63(f)(1)(B)' says "{Spouse} has reached {Age} = {Amount}".
additional_amount(Return, Amount) :-
    exempt_spouse(Return, Year, Spouse), aged(Spouse, Year, _Age), additional_rate(Return, Amount).
'63(f)(2)(A)' says "{Filer} is blind = {Amount}".
additional_amount(Return, Amount) :-
    filer(Return, Year, Filer), blind(Filer, Year), additional_rate(Return, Amount).
'63(f)(2)(B)' says "{Spouse} is blind = {Amount}".
additional_amount(Return, Amount) :-
    exempt_spouse(Return, Year, Spouse), blind(Spouse, Year), additional_rate(Return, Amount).

aged(Person, Year, Threshold) :-
    parameter(aged_from, Threshold),
    last_day_alive(Person, Year, Day),
    has_reached(Person, Threshold, Day).

blind(Person, Year) :-
    last_day_alive(Person, Year, Day),
    once(on(Day, state(Person, blindness, _))).

'63(f)(3)' says "The higher amount for the unmarried = {Amount}".
additional_rate(return([Taxpayer|_], Year, Status), Amount) :-
    Status \== surviving,
    unmarried_for_deductions(Taxpayer, Year),
    !,
    parameter(unmarried_additional_amount, Amount).
additional_rate(_, Amount) :- parameter(additional_amount, Amount).

'63(g)' says "Marital status follows section 7703".
unmarried_for_deductions(Taxpayer, Year) :- unmarried(Taxpayer, Year).
