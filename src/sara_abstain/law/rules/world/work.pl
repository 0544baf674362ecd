% Work and the pay for it.

pays_and_employs(Employer, Year) :-
    \+ \+ may_hold(service(Employer, _), _),
    \+ \+ may_hold_in(Year, payment(Employer, _), _).

kinds_of_work(Employer, Kinds) :-
    distinct_values(Kind, ( may_hold(service(Employer, _), Work), work_kind(Work, Kind) ), Kinds).

paid_worker(Employer, Year, Worker) :- each(Worker, may_hold_in(Year, pay_for(Employer, Worker, _), _)).

may_pay(Employer, Year, Worker, Payment) :-
    each(Payment, may_hold_in(Year, pay_for(Employer, Worker, _), Payment)).

pay(Employer, Year, Worker, Kind, Payment, job(Service, Employer, Worker, Day)) :-
    span_in(Year, pay_for(Employer, Worker, Service), Payment, Day-_),
    once(holds(service(Employer, Worker), Service, _, _)),
    work_kind(Service, Kind).

amount_paid(Payment, job(_, Employer, Worker, _), Amount) :- portion(Payment, [Employer, Worker], Amount).

work_kind(Event, Kind) :-
    ( member(Special, [farm, domestic]), meaning_of(Event, _, Special) -> Kind = Special ; Kind = general ).

paid_in_kind(Payment) :- meaning_of(Payment, means, goods).

% The worker's standing is judged on the day of the service nearest to its payment.
when_worked(job(Service, Employer, Worker, Paid), job(Service, Employer, Worker, Worked)) :-
    findall(Day, ( holds(service(Employer, Worker), Service, From, To), Day is max(From, min(To, Paid)) ),
            [First|Days]),
    foldl(nearer(Paid), Days, First, Worked).

nearer(Paid, Day, Best, Nearest) :-
    Gain is abs(Paid - Best) - abs(Paid - Day),
    ( ( Gain > 0 ; Gain =:= 0, Day < Best ) -> Nearest = Day ; Nearest = Best ).

% How many weeks hold a day on which at least Needed workers worked.
weeks_staffed(Needed, WorkerSpans, Count) :-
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
    role_of(Payment, Role, Plan),
    type_of(Plan, plan).

beneficiary(Payment, Person) :-
    (   role_of(Payment, beneficiary, Person)
    ;   plan_of(Payment, Plan),
        role_of(Plan, beneficiary, Person)
    ).

under_plan_for(Payment, job(_, _, Worker, Day), Risk) :-
    plan_of(Payment, Plan),
    for_worker_or_family(Payment, Worker, Day),
    ( meaning_of(Plan, purpose, Risk) ; meaning_of(Payment, purpose, Risk) ).

for_worker_or_family(Payment, Worker, Day) :-
    day_year(Day, Year),
    (   beneficiary(Payment, _)
    ->  beneficiary(Payment, Person),
        ( Person == Worker ; partner(Person, Worker, Year) ; relationship(Person, Worker, Year, _) )
    ;   true
    ).

outside_business(Service, _) :- work_kind(Service, domestic).
outside_business(Service, Employer) :-
    role_of(Service, type, _),
    \+ ( role_of(Service, type, Type),
         holds(state(Employer, business, _), Business, _, _),
         role_of(Business, type, Type) ).

ended_by_death_or_disability(_, Worker, Day) :- on(Day, dead(Worker)).
ended_by_death_or_disability(Service, Worker, Day) :-
    ( on(Day, state(Worker, retirement, _), Event) ; on(Day, state(_, termination, Service), Event) ),
    meaning_of(Event, reason, Cause),
    memberchk(Cause, [disability, death]).

student(Person, School, Day) :-
    on(Day, state(Person, enrollment, School)),
    on(Day, state(Person, attending_classes, Place), Classes),
    ( Place == School ; role_of(Classes, location, School) ; Place == '', \+ role_of(Classes, location, _) ).

hospital(Institution, Day) :-
    member(Type, [hospital, medical_institution]),
    on(Day, state(Institution, Type, _)).

us_citizen(Person, Day) :-
    on(Day, state(Person, citizenship, Country)),
    in_united_states(Country).

admitted_for_farm_work(Person, Day) :-
    on(Day, state(Person, migration, _), Migration),
    work_kind(Migration, farm),
    forall(role_of(Migration, destination, Place), in_united_states(Place)).

unemployment_agreement(Country, Day) :-
    on(Day, state(_, unemployment_compensation_agreement, _), Event),
    parties(Event, Parties),
    select(Party, Parties, Others),
    country_named(Party, Country),
    ( Others == [] ; member(Other, Others), in_united_states(Other) ).
