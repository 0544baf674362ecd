% A denied statement in words, and the kind of conflict that it makes.

claim_text(Statement, Holds, Kind, Format-[Subject, Verb|Rest]) :-
    once(wording(Statement, Kind, Format, [Subject|Rest], Yes, No)),
    ( Holds == true -> Verb = Yes ; Verb = No ).

% wording(Statement, Kind, Format, Arguments, Yes, No): the verb is the second thing that Format prints.
wording(marriage(A, B), marital_status, '~w ~w married to ~w', [A, B], is, 'is not').
wording(decree(_), marital_status, '~w ~w legally separated', ['The spouses'], are, 'are not').
wording(joint(A, B), filing_status, '~w ~w jointly with ~w', [A, B], files, 'does not file').
wording(parent(Parent, Child), kinship, '~w ~w the child of ~w', [Child, Parent], is, 'is not').
wording(sibling(A, B), kinship, '~w ~w a sibling of ~w', [A, B], is, 'is not').
wording(lives(Person, Home), residence, '~w ~w at ~w', [Person, Home], lives, 'does not live').
wording(upkeep(Person, Home), maintenance, '~w ~w towards ~w', [Person, Home], pays, 'pays nothing').
wording(cost(Person, Home), maintenance, '~w ~w towards ~w', [Person, Home], pays, 'pays nothing').
wording(dead(Person), death, '~w ~w', [Person], 'has died', 'is alive').
wording(born(Person, _), birth_date, '~w ~w born then', [Person], was, 'was not').
wording(service(Employer, Worker), employment, '~w ~w for ~w', [Worker, Employer], works, 'does not work').
wording(payment(Payer, Payee), income, '~w ~w ~w', [Payer, Payee], pays, 'does not pay').
wording(receipt(Person), income, '~w ~w the income', [Person], has, 'does not have').
wording(total([Person]), income, '~w ~w the income', [Person], has, 'does not have').
wording(deduction(Person), deduction, '~w ~w deductions', [Person], itemizes, 'does not itemize').
wording(state(Person, Type, _), Kind, Format, Arguments, is, 'is not') :-
    (   state_wording(Type, Kind, Format)
    ->  Arguments = [Person]
    ;   Kind = Type,
        Format = '~w ~w as ~w_ states',
        Arguments = [Person, Type]
    ).

state_wording(blindness, blindness, '~w ~w blind').
state_wording(nonresident_alien, alien_status, '~w ~w a nonresident alien').
state_wording(itemize_deductions, deduction, '~w ~w itemizing deductions').
