% Section 151. Allowance of deductions for personal exemptions

'151(a)' says "Exemptions = {Total}".
exemptions(Return, Gross, Total) :-
    once(exemption_amount(Return, Gross, Each)),
    Return = return(Filers, Year, _),
    sum_of(1, exemption(Return, Each), Own),
    sum_over(1, possible_dependent(Filers, Year, Person), dependent_exemption(Person, Filers, Year, Each),
             Dependents),
    Total is Each * (Own + Dependents).

'151(b)' says "For the taxpayer {Filer} = {Each}".
exemption(Return, _Each) :- filer(Return, _, _Filer).
'151(b)' says "For spouse {Spouse}, who has no income and is the dependent of no one = {Each}".
exemption(Return, _Each) :- exempt_spouse(Return, _, _Spouse).
% A dependent of both spouses counts once.
'151(c)' says "For dependent {Person} = {Each}".
dependent_exemption(Person, Filers, Year, _Each) :- dependent_on_return(Person, Filers, Year).

exempt_spouse(return([Taxpayer], Year, _), Year, Spouse) :-
    spouse(Taxpayer, Year, Spouse),
    \+ has_income(Spouse, Year),
    \+ claimed(Spouse, Year).

dependent_on_return(Person, Filers, Year) :-
    once(( member(Filer, Filers), dependent(Person, Filer, Year, _) )).

% The first amount that fits applies.
'151(d)(5)' says "The exemption amount in {Year} = {0}".
exemption_amount(return(_, Year, _), _, 0) :- special_year(Year).
'151(d)(2)' says "The exemption amount for a dependent = {0}".
exemption_amount(return([Taxpayer], Year, _), _, 0) :- claimed(Taxpayer, Year).
'151(d)(3)(A)' says "The exemption amount after the phaseout = {Amount}".
exemption_amount(return(_, _, Status), Gross, Amount) :-
    full_exemption(Full),
    applicable_percentage(Status, Gross, Percentage),
    Amount is Full * (1 - Percentage).
exemption_amount(_, _, Amount) :- full_exemption(Amount).

'151(d)(1)' says "The exemption amount = {Amount}".
full_exemption(Amount) :- parameter(exemption_amount, Amount).

'151(d)(3)(B)' says "Less {percent(Cut)}: {percent(Rate)} for each {usd(Size)}, or part, of excess income".
applicable_percentage(Status, Gross, Cut) :-
    applicable_amount(Status, Applicable),
    Gross > Applicable,
    ( Status == separate -> parameter(separate_phaseout_step, Size) ; parameter(phaseout_step, Size) ),
    parameter(phaseout_rate, Rate),
    Cut is min(1, Rate * ceiling((Gross - Applicable) rdiv Size)).

% Asides

% Why a relative or a member of the household earns no exemption.
aside(exemptions(return(Filers, Year, _), _, _)) :-
    possible_dependent(Filers, Year, Person),
    alive_in(Person, Year),
    \+ ( member(Filer, Filers), spouse(Filer, Year, Person) ),
    \+ dependent_on_return(Person, Filers, Year),
    once(( member(Filer, Filers),
           \+ \+ relationship(Person, Filer, Year, _),
           ( relative_bar(Person, Year) ; dependent_bar(Person, Filer, Year) ) )).
