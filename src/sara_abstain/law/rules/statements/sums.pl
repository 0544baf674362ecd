% What an income or a payment states: who received it, and what it paid for.

sum_states(income, Event, Statement) :-
    values(Event, agent, Earners),
    member(Earner, Earners),
    (   \+ whole_income(Event)
    ->  Statement = receipt(Earner)
    ;   ( Earners = [_] ; amount(Event, 0) )
    ->  Statement = total([Earner])
    ;   member(Statement, [total(Earners), in_total(Earner)])
    ).
sum_states(income, Event, Statement) :-
    named_service(Event, Service),
    role(Event, agent, Worker),
    service(Employer, Worker, Service, _, _),
    member(Statement, [payment(Employer, Worker), pay_for(Employer, Worker, Service)]).
sum_states(payment, Event, receipt(Payee)) :-
    payee(Event, Payee).
sum_states(payment, Event, cost(Payer, Home)) :-
    home_of(Event, Home),
    role_or(Event, agent, '', Payer).
sum_states(payment, Event, payment(Payer, Payee)) :-
    payer(Event, Payer),
    payee(Event, Payee).
sum_states(payment, Event, pay_for(Employer, Worker, Service)) :-
    payer(Event, Employer),
    findall(Paid-Work, paid_work(Event, Employer, Paid, Work), Found),
    forall(mixed_work(Event, Found, One, Other),
           report('~w may be for ~w or ~w, which differ in kind; write one payment_ for each',
                  [quoted(Event), quoted(One), quoted(Other)])),
    % A payment counts once for each worker, however many services it covers.
    sort(1, @<, Found, Jobs),
    member(Worker-Service, Jobs).

mixed_work(Payment, Jobs, One, Other) :-
    Jobs = [_, _|_],
    \+ plan_of(Payment, _),
    findall((Worker-Kind)-Work, ( member(Worker-Work, Jobs), work_kind(Work, Kind) ), Keyed),
    sort(1, @<, Keyed, Kinds),
    nextto((Same-_)-One, (Same-_)-Other, Kinds).

payer(Payment, Payer) :-
    (   role(Payment, agent, _)
    ->  role(Payment, agent, Payer)
    ;   named_service(Payment, Service),
        service(Payer, _, Service, _, _)
    ).

payee(Payment, Payee) :-
    (   role(Payment, patient, _)
    ->  role(Payment, patient, Payee)
    ;   plan_of(Payment, _)
    ->  plan_of(Payment, Payee)
    ;   named_service(Payment, Service),
        service(_, Payee, Service, _, _)
    ).

named_service(Payment, Service) :-
    role(Payment, purpose, Purpose),
    ( event(Purpose, termination) -> role(Purpose, patient, Service) ; Service = Purpose ),
    event(Service, service).

paid_work(Payment, Employer, Worker, Service) :-
    (   named_service(Payment, _)
    ->  named_service(Payment, Service),
        (   recipient(Payment, Recipient),
            service(Employer, Recipient, Service, _, _)
        ->  recipient(Payment, Worker)
        ;   payee(Payment, Payee),
            service(Employer, _, Service, _, _),
            service(Employer, Payee, _, _, _)
        ->  report('~w is paid to one worker for the work of another; give it the payee''s own service_ \c
                    as its purpose_, or make the other worker its patient_', [quoted(Payment)])
        ;   true
        ),
        service(Employer, Worker, Service, _, _)
    ;   recipient(Payment, Worker),
        service(Employer, Worker, Service, From, To),
        once(implies_work(Payment, Service, From, To))
    ).

recipient(Payment, Person) :-
    ( payee(Payment, Person) ; beneficiary(Payment, Person) ).

% An employer's payment to an employee, or into a plan for one, is pay unless it has another purpose.
implies_work(Payment, _, _, _) :-
    plan_of(Payment, _).
implies_work(Payment, Service, _, _) :-
    role(Payment, purpose, Purpose),
    ( role(Service, purpose, Purpose) ; event(Purpose, retirement) ; event(Purpose, termination) ).
implies_work(Payment, _, _, _) :-
    called_pay(Payment).
implies_work(Payment, _, From, To) :-
    \+ role(Payment, purpose, _),
    event_span(Payment, years, First-Last),
    overlaps(From, To, First, Last),
    (   ( assumed_day(Payment, _) ; surely(overlaps(From, To, First, Last)) )
    ->  true
    ;   report('~w may or may not be for work; give it a purpose_', [quoted(Payment)])
    ).

called_pay(Payment) :-
    meaning(Payment, purpose, Meaning),
    memberchk(Meaning, [pay, farm, domestic, general]).

% Without a service, it would escape the employer tax unseen.
unexplained_pay(Payment) :-
    payer_asked(Employer),
    payment(Employer, _, Payment, _, _),
    called_pay(Payment),
    \+ pay_for(Employer, _, _, Payment, _, _).
