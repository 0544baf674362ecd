% Work and the pay for it.

remuneration(Employer, Year, Worker, Service, Payment, Day, Amount) :-
    span_in(Year, pay_for(Employer, Worker, Service), Payment, Day-_),
    once(service(Employer, Worker, Service, _, _)),
    portion(Payment, [Employer, Worker], Amount).

work_kind(Event, Kind) :-
    (   ( mentions(Event, purpose, [agricultur, farm]) ; mentions(Event, type, [agricultur, farm]) )
    ->  Kind = farm
    ;   ( mentions(Event, purpose, [domestic]) ; mentions(Event, type, [domestic]) )
    ->  Kind = domestic
    ;   Kind = general
    ).

medium(Payment, Medium) :-
    (   role(Payment, means, Means),
        \+ event(Means, _),
        downcase_atom(Means, Lower),
        \+ memberchk(Lower, [cash, money, check, cheque, 'bank transfer', 'direct deposit'])
    ->  Medium = kind
    ;   Medium = cash
    ).

% The day of the service nearest to its payment, on which the worker's standing is judged.
day_worked(Service, Paid, Worked) :-
    findall(Distance-Day,
            ( service(_, _, Service, From, To),
              Day is max(From, min(To, Paid)),
              Distance is abs(Paid - Day) ),
            Days),
    min_member(_-Worked, Days).

% How many weeks hold a day on which at least Needed workers worked.
weeks_staffed(WorkerSpans, Needed, Count) :-
    grouped(WorkerSpans, ByWorker),
    findall(Change, ( member(_-Spans, ByWorker), staff_change(Spans, Change) ), Changes),
    msort(Changes, Sorted),
    staffed_weeks(Sorted, 0, Needed, Weeks),
    days_covered(Weeks, Count).

staff_change(Spans, Change) :-
    merged_spans(Spans, Merged),
    member(From-To, Merged),
    After is To + 1,
    member(Change, [From-1, After-(-1)]).

staffed_weeks([Day-Change, Next-NextChange|Changes], Before, Needed, Weeks) :-
    !,
    Staff is Before + Change,
    (   Staff >= Needed,
        Next > Day
    ->  day_week(Day, First),
        day_week(Next - 1, Last),
        Weeks = [First-Last|Rest]
    ;   Weeks = Rest
    ),
    staffed_weeks([Next-NextChange|Changes], Staff, Needed, Rest).
staffed_weeks(_, _, _, []).

plan_of(Payment, Plan) :-
    member(Role, [patient, means, purpose]),
    role(Payment, Role, Plan),
    event(Plan, plan).

beneficiary(Payment, Person) :-
    (   role(Payment, beneficiary, Person)
    ;   plan_of(Payment, Plan),
        role(Plan, beneficiary, Person)
    ).

for_worker_or_family(Payment, Worker, Day) :-
    day_year(Day, Year),
    (   beneficiary(Payment, _)
    ->  beneficiary(Payment, Person),
        ( Person == Worker ; partner(Person, Worker, Year, _) ; relationship(Person, Worker, Year, _, _) )
    ;   true
    ).

outside_business(Service, _) :-
    work_kind(Service, domestic).
outside_business(Service, Employer) :-
    role(Service, type, _),
    \+ ( role(Service, type, Type),
         state(Employer, business, _, Business, _, _),
         role(Business, type, Type) ).

ended_by_death_or_disability(_, Worker, Day, Event) :-
    on(Day, dead(Worker), Event).
ended_by_death_or_disability(Service, Worker, Day, Event) :-
    ( on(Day, state(Worker, retirement, _), Event) ; on(Day, state(_, termination, Service), Event) ),
    (   mentions(Event, reason, [disab, death])
    ;   role(Event, reason, Cause),
        ( event(Cause, disability) ; event(Cause, death) )
    ).

student(Person, School, Day, [Enrollment, Classes]) :-
    on(Day, state(Person, enrollment, School), Enrollment),
    on(Day, state(Person, attending_classes, Place), Classes),
    ( Place == School ; role(Classes, location, School) ; Place == '', \+ role(Classes, location, _) ).

hospital(Institution, Day) :-
    member(Type, [hospital, medical_institution]),
    on(Day, state(Institution, Type, _), _).

us_citizen(Person, Day) :-
    on(Day, state(Person, citizenship, Country), _),
    in_united_states(Country).

unemployment_agreement(Country, Day, Event) :-
    on(Day, state(_, unemployment_compensation_agreement, _), Event),
    parties(Event, Parties),
    select(Party, Parties, Others),
    downcase_atom(Party, Country),
    ( Others == [] ; member(Other, Others), in_united_states(Other) ).
