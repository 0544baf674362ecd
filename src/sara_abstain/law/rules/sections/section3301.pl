% Section 3301. Rate of tax

% The tax stays with the employer, even one who files a joint return.
levy(Employer, Year, Tax, step('3301', Text, Tax, [], Steps)) :-
    once(during(Year, payment(Employer, _), _)),
    once(service(Employer, _, _, _, _)),
    taxable_wages(Employer, Year, Wages, Steps),
    parameter(employer_rate, Rate),
    Tax is round(Rate * Wages),
    Text = 'Employer tax: ~w of ~w in wages, to the nearest dollar'-[percent(Rate), usd(Wages)].
