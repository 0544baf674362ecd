% Section 63. Taxable income defined

% (a), (b) Adjusted gross income equals gross income: these sections allow nothing in between.
taxable_income(Return, Taxable, step(Section, Text-[], Taxable, [], [Income, Deducted, Exempted])) :-
    Return = return(Filers, Year, _),
    gross_income(Filers, Year, Gross, Income),
    (   member(Filer, Filers),
        itemizes(Filer, Year, _)
    ->  Section = '63(a)',
        Text = 'Taxable income: gross income less itemized deductions and exemptions',
        itemized_deductions(Return, Gross, Deduction, Deducted)
    ;   Section = '63(b)',
        Text = 'Taxable income: gross income less the standard deduction and exemptions',
        standard_deduction(Return, Gross, Deduction, Deducted)
    ),
    exemptions(Return, Gross, Exemptions, Exempted),
    Taxable is max(0, Gross - Deduction - Exemptions).

% Whoever has a deduction has elected to itemize.
itemizes(Person, Year, Event) :-
    (   during(Year, state(Person, itemize_deductions, _), Event)
    ;   deduction_of(Person, Year, Event, _)
    ).

% (c)(1), (c)(6)
standard_deduction(Return, _, 0, step(Section, Text, 0, [Event], [])) :-
    no_standard_deduction(Return, Section, Reason, Event),
    !,
    Text = 'No standard deduction for ~w'-[Reason].
standard_deduction(Return, Gross, Amount,
                   step('63(c)(1)', 'Standard deduction'-[], Amount, [], [Step|Steps])) :-
    basic_standard_deduction(Return, Gross, Basic, Step),
    additional_standard_deduction(Return, Additional, Steps),
    Amount is Basic + Additional.

no_standard_deduction(return([Taxpayer], Year, separate), '63(c)(6)(A)', 'a person whose spouse itemizes',
                      Event) :-
    spouse(Taxpayer, Year, Spouse, _),
    itemizes(Spouse, Year, Event).
no_standard_deduction(return([Taxpayer], Year, _), '63(c)(6)(B)', 'a nonresident alien', Event) :-
    nonresident_alien(Taxpayer, Year, Event).
no_standard_deduction(return([Taxpayer], Year, _), '63(c)(6)(D)', 'an estate, trust or partnership', Event) :-
    during(Year, state(Taxpayer, business_trust, _), Event).

% (c)(5) All gross income counts as earned.
basic_standard_deduction(return(Filers, Year, Status), Gross, Amount, Step) :-
    basic_amount(Status, Year, Full, Basic),
    (   Filers = [Taxpayer],
        claimed(Taxpayer, Year, Claimant, Claim)
    ->  parameter(dependent_deduction_floor, Floor),
        parameter(dependent_deduction_margin, Margin),
        Amount is min(Full, max(Floor, Margin + Gross)),
        Text = 'As a dependent of ~w, limited to the greater of ~w and ~w plus earned income',
        Step = step('63(c)(5)', Text-[Claimant, usd(Floor), usd(Margin)], Amount, [], [Basic, Claim])
    ;   Amount = Full,
        Step = Basic
    ).

% (c)(2)
basic_amount(Status, Year, Amount, step(Section, 'Basic standard deduction'-[], Amount, [], Steps)) :-
    basic_provision(Status, Section, Row, Multiple),
    dollar_amount(Row, Year, Dollars, Steps),
    Amount is Multiple * Dollars.

basic_provision(joint, '63(c)(2)(A)(i)', other, Multiple) :-
    parameter(joint_deduction_multiple, Multiple).
basic_provision(surviving, '63(c)(2)(A)(ii)', other, Multiple) :-
    parameter(joint_deduction_multiple, Multiple).
basic_provision(head, '63(c)(2)(B)', head, 1).
basic_provision(single, '63(c)(2)(C)', other, 1).
basic_provision(separate, '63(c)(2)(C)', other, 1).

% (c)(7)
dollar_amount(Row, Year, Dollars, Steps) :-
    dollar_parameters(Row, Ordinary, Special, Section),
    (   special_year(Year)
    ->  parameter(Special, Dollars),
        Steps = [step(Section, 'The higher amount applies in ~w'-[Year], Dollars, [], [])]
    ;   parameter(Ordinary, Dollars),
        Steps = []
    ).

dollar_parameters(head, head_deduction, special_head_deduction, '63(c)(7)(i)').
dollar_parameters(other, basic_deduction, special_basic_deduction, '63(c)(7)(ii)').

special_year(Year) :-
    parameter(special_first_year, First),
    parameter(special_last_year, Last),
    between(First, Last, Year).

% (c)(3)
additional_standard_deduction(Return, Total, Steps) :-
    findall(Step, additional_amount(Return, Step), Amounts),
    steps_total(Amounts, Total),
    (   Amounts == []
    ->  Steps = []
    ;   Steps = [step('63(c)(3)', 'Additional standard deduction'-[], Total, [], Amounts)]
    ).

% (f) On a joint return each spouse is the taxpayer.
additional_amount(Return, step(Section, Text, Amount, [Event], Higher)) :-
    Return = return(Filers, Year, _),
    (   member(Person, Filers),
        Role = taxpayer
    ;   exempt_spouse(Return, Person, _),
        Role = spouse
    ),
    additional_provision(Ground, Role, Section),
    once(additional_ground(Ground, Person, Year, Event, Text)),
    additional_rate(Return, Amount, Higher).

additional_provision(aged, taxpayer, '63(f)(1)(A)').
additional_provision(aged, spouse, '63(f)(1)(B)').
additional_provision(blind, taxpayer, '63(f)(2)(A)').
additional_provision(blind, spouse, '63(f)(2)(B)').

additional_ground(aged, Person, Year, Event, '~w has reached ~w'-[Person, Age]) :-
    parameter(aged_from, Age),
    last_day_alive(Person, Year, Day),
    age(Person, Day, Years, Event),
    Years >= Age.
additional_ground(blind, Person, Year, Event, '~w is blind'-[Person]) :-
    last_day_alive(Person, Year, Day),
    on(Day, state(Person, blindness, _), Event).

% (f)(3), (g)
additional_rate(return([Taxpayer|_], Year, Status), Amount, Steps) :-
    (   Status \== surviving,
        marital_status(Taxpayer, Year, unmarried, _)
    ->  parameter(unmarried_additional_amount, Amount),
        Basis = step('63(g)', 'Marital status follows section 7703'-[], none, [], []),
        Steps = [step('63(f)(3)', 'The higher amount for the unmarried'-[], Amount, [], [Basis])]
    ;   parameter(additional_amount, Amount),
        Steps = []
    ).

% (d)
itemized_deductions(Return, Gross, Allowed, step('63(d)', 'Itemized deductions'-[], Allowed, [], Steps)) :-
    Return = return(Filers, Year, _),
    findall(step('', 'Deduction of ~w'-[Filer], Amount, [Event], []),
            ( member(Filer, Filers), deduction_of(Filer, Year, Event, Amount) ),
            Items),
    steps_total(Items, Total),
    itemized_reduction(Return, Gross, Total, Reduction, Limited),
    Allowed is Total - Reduction,
    append(Items, Limited, Steps).
