% Section 151. Allowance of deductions for personal exemptions

% (a)
exemptions(Return, Gross, Total, step('151(a)', 'Exemptions'-[], Total, [], [Rate|Steps])) :-
    exemption_amount(Return, Gross, Each, Rate),
    findall(Step, exemption(Return, Each, Step), Allowed),
    steps_total(Allowed, Total),
    Return = return(Filers, Year, _),
    findall(Step, not_a_dependent(Filers, Year, Step), Refused),
    append(Allowed, Refused, Steps).

% (b) On a joint return each spouse is the taxpayer.
exemption(return(Filers, _, _), Each, step('151(b)', 'For the taxpayer ~w'-[Filer], Each, [], [])) :-
    member(Filer, Filers).
exemption(Return, Each, step('151(b)', Text, Each, Events, [])) :-
    exempt_spouse(Return, Spouse, Events),
    Text = 'For spouse ~w, who has no income and is the dependent of no one'-[Spouse].
% (c) A dependent of both spouses counts once.
exemption(return(Filers, Year, _), Each, step('151(c)', 'For dependent ~w'-[Person], Each, [], [Why])) :-
    possible_dependent(Filers, Year, Person),
    dependent_on_return(Person, Filers, Year, Why).

exempt_spouse(return([Taxpayer], Year, _), Spouse, Events) :-
    spouse(Taxpayer, Year, Spouse, Events),
    \+ has_income(Spouse, Year),
    \+ claimed(Spouse, Year, _, _).

% (d)(5)
exemption_amount(return(_, Year, _), _, 0,
                 step('151(d)(5)', 'The exemption amount in ~w'-[Year], 0, [], [])) :-
    special_year(Year),
    !.
% (d)(2)
exemption_amount(return([Taxpayer], Year, _), _, 0, step('151(d)(2)', Text, 0, [], [Claim])) :-
    claimed(Taxpayer, Year, Claimant, Claim),
    !,
    Text = 'The exemption amount for a dependent of ~w'-[Claimant].
% (d)(1), (d)(3)(A)
exemption_amount(return(_, _, Status), Gross, Amount, Step) :-
    parameter(exemption_amount, Full),
    Ordinary = step('151(d)(1)', 'The exemption amount'-[], Full, [], []),
    (   applicable_percentage(Status, Gross, Percentage, Phaseout)
    ->  Amount is Full * (1 - Percentage),
        Step = step('151(d)(3)(A)', 'The exemption amount after the phaseout'-[], Amount, [],
                    [Ordinary, Phaseout])
    ;   Amount = Full,
        Step = Ordinary
    ).

% (d)(3)(B)
applicable_percentage(Status, Gross, Percentage, step('151(d)(3)(B)', Text, none, [], [Threshold])) :-
    applicable_amount(Status, Applicable, Threshold),
    Gross > Applicable,
    (   Status == separate
    ->  parameter(separate_phaseout_step, Size)
    ;   parameter(phaseout_step, Size)
    ),
    parameter(phaseout_rate, Rate),
    Percentage is min(1, Rate * ceiling((Gross - Applicable) rdiv Size)),
    Text = 'Reduced by ~w: ~w for each ~w, or part of it, over the applicable amount'-
           [percent(Percentage), percent(Rate), usd(Size)].
