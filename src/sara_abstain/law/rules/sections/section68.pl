% Section 68. Overall limitation on itemized deductions

% The first reduction that fits applies.
'68(f)' says "No overall limit in {Year}".
itemized_reduction(return(_, Year, _), _, _, 0) :- special_year(Year).
'68(a)' says "No reduction: income does not exceed the applicable amount = {0}".
itemized_reduction(return(_, _, Status), Gross, _, 0) :-
    applicable_amount(Status, Applicable),
    Gross =< Applicable.
'68(a)(1)' says "Reduced by {percent(Rate)} of the income over the applicable amount = {Reduction}".
itemized_reduction(return(_, _, Status), Gross, Itemized, Reduction) :-
    applicable_amount(Status, Applicable),
    parameter(itemized_excess_rate, Rate),
    parameter(itemized_cap_rate, CapRate),
    Reduction is Rate * (Gross - Applicable),
    Reduction =< CapRate * Itemized.
'68(a)(2)' says "Reduced by {percent(CapRate)} of the deductions = {Reduction}".
itemized_reduction(return(_, _, Status), _, Itemized, Reduction) :-
    applicable_amount(Status, _),
    parameter(itemized_cap_rate, CapRate),
    Reduction is CapRate * Itemized.

'68(b)(1)(A)' says "Applicable amount = {Amount}".
applicable_amount(Status, Amount) :-
    memberchk(Status, [joint, surviving]),
    parameter(joint_applicable_amount, Amount).
'68(b)(1)(B)' says "Applicable amount = {Amount}".
applicable_amount(head, Amount) :- parameter(head_applicable_amount, Amount).
'68(b)(1)(C)' says "Applicable amount = {Amount}".
applicable_amount(single, Amount) :- parameter(single_applicable_amount, Amount).
'68(b)(1)(D)' says "Applicable amount = {Amount}".
applicable_amount(separate, Amount) :- parameter(joint_applicable_amount, Joint), Amount is Joint rdiv 2.
