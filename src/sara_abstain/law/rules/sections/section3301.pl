% Section 3301. Rate of tax

% The tax stays with the employer, even one who files a joint return.
'3301' says "Employer tax of {Employer}: {percent(Rate)} of {usd(Wages)} in wages, rounded = {Tax}".
levy(Employer, Year, Tax) :-
    pays_and_employs(Employer, Year),
    total_wages(Employer, Year, Wages),
    parameter(employer_rate, Rate),
    Tax is round(Rate * Wages).
