% Section 68. Overall limitation on itemized deductions

% (f)
itemized_reduction(return(_, Year, _), _, _, 0,
                   [step('68(f)', 'No overall limit in ~w'-[Year], none, [], [])]) :-
    special_year(Year),
    !.
% (a)
itemized_reduction(return(_, _, Status), Gross, Itemized, Reduction,
                   [step(Section, Text, Reduction, [], [Step])]) :-
    applicable_amount(Status, Applicable, Step),
    parameter(itemized_excess_rate, ExcessRate),
    parameter(itemized_cap_rate, CapRate),
    OfExcess is ExcessRate * max(0, Gross - Applicable),
    Cap is CapRate * Itemized,
    Reduction is min(OfExcess, Cap),
    (   Gross =< Applicable
    ->  Section = '68(a)',
        Text = 'No reduction: income does not exceed the applicable amount'-[]
    ;   OfExcess =< Cap
    ->  Section = '68(a)(1)',
        Text = 'Reduced by ~w of the income over the applicable amount'-[percent(ExcessRate)]
    ;   Section = '68(a)(2)',
        Text = 'Reduced by ~w of the deductions'-[percent(CapRate)]
    ).

% (b)(1)
applicable_amount(Status, Amount, step(Section, 'Applicable amount'-[], Amount, [], [])) :-
    applicable_provision(Status, Section, Name, Part),
    parameter(Name, Whole),
    Amount is Part * Whole.

applicable_provision(joint, '68(b)(1)(A)', joint_applicable_amount, 1).
applicable_provision(surviving, '68(b)(1)(A)', joint_applicable_amount, 1).
applicable_provision(head, '68(b)(1)(B)', head_applicable_amount, 1).
applicable_provision(single, '68(b)(1)(C)', single_applicable_amount, 1).
applicable_provision(separate, '68(b)(1)(D)', joint_applicable_amount, 1r2).
