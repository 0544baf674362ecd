% Section 3306. Definitions
%
% Work is of one Kind: farm, domestic or general. A test "during the calendar year or the preceding calendar
% year" is applied to each of the two years by itself.

taxable_wages(Employer, Year, Wages, Steps) :-
    Before is Year - 1,
    maplist(payroll(Employer), [Year, Before], Payrolls),
    Payrolls = [payroll(_, Pay, _)|_],
    kinds_passing(covered_work, Payrolls, Covered),
    kinds_passing(employer, Payrolls, Passed),
    maplist(pay_outcome(Covered, Passed), Pay, Outcomes),
    findall(Worker-Step, member(wages(Worker, Step), Outcomes), Taxed),
    grouped(Taxed, ByWorker),
    maplist(worker_wages, ByWorker, Capped),
    steps_total(Capped, Wages),
    findall(Step, member(excluded(Step), Outcomes), Excluded),
    findall(Step, not_remuneration(Employer, Year, Step), Unrelated),
    maplist(pairs_values, [Passed, Covered], [Tests, Coverage]),
    append([Tests, Coverage, Capped, Excluded, Unrelated], Steps).

kinds_passing(Test, Payrolls, Passed) :-
    findall(Kind-Step,
            ( member(Kind, [general, farm, domestic]), once(call(Test, Kind, Payrolls, Step)) ),
            Passed).

% A year's pay and work, each with the exception that applies to it or none.
payroll(Employer, Year, payroll(Year, Pay, Work)) :-
    findall(pay(Worker, Kind, Medium, Amount, [Payment, Service], Exception),
            ( remuneration(Employer, Year, Worker, Service, Payment, Day, Amount),
              work_kind(Service, Kind),
              medium(Payment, Medium),
              day_worked(Service, Day, Worked),
              first_exception(( wage_exception(Payment, job(Service, Employer, Worker, Day), Exception)
                              ; employment_exception(job(Service, Employer, Worker, Worked), Exception) ),
                              Exception) ),
            Pay),
    findall(work(Worker, Kind, From-To, Exception),
            ( span_in(Year, service(Employer, Worker), Service, From-To),
              work_kind(Service, Kind),
              first_exception(employment_exception(job(Service, Employer, Worker, To), Exception),
                              Exception) ),
            Work).

first_exception(Goal, Exception) :-
    (   call(Goal)
    ->  true
    ;   Exception = none
    ).

pay_outcome(Covered, Passed, pay(Worker, Kind, _, Amount, Events, Exception), Outcome) :-
    (   (   Exception \== none
        ->  Exception = because(Section, Reason, Cited)
        ;   untaxed_kind(Kind, Covered, Passed, Section, Reason),
            Cited = []
        )
    ->  append(Events, Cited, Used),
        Outcome = excluded(step(Section, 'Pay to ~w is not taxed: ~w'-[Worker, Reason], Amount, Used, []))
    ;   Events = [_, Service],
        place_provision(Service, Section, Place),
        Outcome = wages(Worker, step(Section, 'Pay for employment ~w'-[Place], Amount, Events, []))
    ).

untaxed_kind(farm, Covered, _, '3306(c)(1)', 'too little agricultural labor to be employment') :-
    \+ memberchk(farm-_, Covered).
untaxed_kind(domestic, Covered, _, '3306(c)(2)', 'too little domestic service to be employment') :-
    \+ memberchk(domestic-_, Covered).
untaxed_kind(_, _, [], '3306(a)', 'the payer meets no test of an employer').
untaxed_kind(Kind, _, [domestic-_], '3306(a)(4)', 'the payer is an employer for domestic service only') :-
    Kind \== domestic.

not_remuneration(Employer, Year, step('3306(b)', Text, none, [Payment], [])) :-
    during(Year, payment(Employer, Payee), Payment),
    \+ pay_for(Employer, _, _, Payment, _, _),
    \+ cost(_, _, Payment, _, _),
    Text = 'The payment to ~w is not stated to be for the work of any employee'-[Payee].

% (a)(1)(A) Farm work has its own test in (a)(2), and domestic service in (a)(3).
employer(general, Payrolls, Step) :-
    wages_reach(general, employer_wages, Payrolls, '3306(a)(1)(A)', Step).
% (a)(1)(B)
employer(general, Payrolls, Step) :-
    weeks_reach(general, none, 1, Payrolls, '3306(a)(1)(B)', Step).
% (a)(2)(A)
employer(farm, Payrolls, Step) :-
    wages_reach(farm, farm_wages, Payrolls, '3306(a)(2)(A)', Step).
% (a)(2)(B)
employer(farm, Payrolls, Step) :-
    parameter(farm_workers, Workers),
    weeks_reach(farm, none, Workers, Payrolls, '3306(a)(2)(B)', Step).
% (a)(3)
employer(domestic, Payrolls, Step) :-
    wages_reach(domestic, domestic_wages, Payrolls, '3306(a)(3)', Step).

% "Wages" are those of (b), so each worker counts only up to the cap.
wages_reach(Kind, Name, Payrolls, Section, step(Section, Text, Wages, [], [])) :-
    member(payroll(Year, Pay, _), Payrolls),
    findall(Worker-Amount, member(pay(Worker, Kind, _, Amount, _, none), Pay), Amounts),
    grouped(Amounts, ByWorker),
    parameter(wage_cap, Cap),
    aggregate_all(sum(min(Cap, Paid)), ( member(_-Sums, ByWorker), sum_list(Sums, Paid) ), Wages),
    parameter(Name, Threshold),
    Wages >= Threshold,
    Text = 'An employer: wages for ~w work in ~w reach ~w'-[Kind, Year, usd(Threshold)].

weeks_reach(Kind, Exception, Workers, Payrolls, Section, step(Section, Text, none, [], [])) :-
    member(payroll(Year, _, Work), Payrolls),
    findall(Worker-Span, member(work(Worker, Kind, Span, Exception), Work), Spans),
    weeks_staffed(Spans, Workers, Weeks),
    parameter(employer_weeks, Threshold),
    Weeks >= Threshold,
    Text = 'At least ~w did ~w work on a day in each of ~w weeks of ~w'-[Workers, Kind, Weeks, Year].

% (b), (b)(1)
worker_wages(Worker-Payments, step(Section, Text, Wages, [], Payments)) :-
    steps_total(Payments, Paid),
    parameter(wage_cap, Cap),
    Wages is min(Paid, Cap),
    (   Paid > Cap
    ->  Section = '3306(b)(1)',
        Text = 'Wages of ~w, up to the cap'-[Worker]
    ;   Section = '3306(b)',
        Text = 'Wages of ~w'-[Worker]
    ).

% (b)(2)
wage_exception(Payment, job(_, _, Worker, Day), because(Section, Reason, [Plan])) :-
    plan_of(Payment, Plan),
    for_worker_or_family(Payment, Worker, Day),
    plan_provision(Section, Reason, Words),
    ( mentions(Plan, purpose, Words) ; mentions(Payment, purpose, Words) ).
% (b)(7)
wage_exception(Payment, job(Service, Employer, _, _), because('3306(b)(7)', Reason, [])) :-
    medium(Payment, kind),
    outside_business(Service, Employer),
    Reason = 'paid in kind for work outside the business of the employer'.
% (b)(10) Pay for the work itself would have been made in any case.
wage_exception(Payment, job(Service, _, Worker, Day), because('3306(b)(10)', Reason, [Plan, Event])) :-
    plan_of(Payment, Plan),
    \+ role(Payment, purpose, Service),
    ended_by_death_or_disability(Service, Worker, Day, Event),
    Reason = 'paid under a plan after the employment ended by death or disability'.
% (b)(11)
wage_exception(Payment, job(Service, _, _, _),
               because('3306(b)(11)', 'paid in kind for agricultural labor', [])) :-
    medium(Payment, kind),
    work_kind(Service, farm).
% (b)(15)
wage_exception(_, job(_, _, Worker, Day), because('3306(b)(15)', 'paid after the year of death', [Event])) :-
    death(Worker, Died, Event),
    maplist(day_year, [Died, Day], [YearDied, YearPaid]),
    YearPaid > YearDied.

plan_provision('3306(b)(2)(A)', 'paid under a plan for sickness or disability',
               [sick, accident, disab, health, medical]).
plan_provision('3306(b)(2)(C)', 'paid under a plan for death', [death, 'life insurance']).

% (c)(A), (c)(B)
place_provision(Service, Section, Place) :-
    (   foreign_country(Service, _)
    ->  Section = '3306(c)(B)',
        Place = 'abroad, by a citizen for an American employer'
    ;   Section = '3306(c)(A)',
        Place = 'in the United States'
    ).

% (c)(B)
employment_exception(job(Service, Employer, Worker, Day), because('3306(c)(B)', Reason, Events)) :-
    foreign_country(Service, Country),
    (   contiguous_country(Country),
        unemployment_agreement(Country, Day, Agreement)
    ->  Reason = 'work in a contiguous country that has an unemployment agreement',
        Events = [Agreement]
    ;   \+ ( us_citizen(Worker, Day), on(Day, state(Employer, american_employer, _), _) ),
        Reason = 'work abroad, and not by a citizen for an American employer',
        Events = []
    ).
% (c)(1)(B)
employment_exception(job(Service, _, Worker, Day), because('3306(c)(1)(B)', Reason, [Event])) :-
    work_kind(Service, farm),
    on(Day, state(Worker, migration, _), Event),
    work_kind(Event, farm),
    forall(role(Event, destination, Place), in_united_states(Place)),
    \+ us_citizen(Worker, Day),
    Reason = 'an alien admitted to perform agricultural labor'.
% (c)(5)(A)
employment_exception(job(_, Employer, Worker, Day), because('3306(c)(5)(A)', Reason, [Event])) :-
    ( on(Day, parent(Worker, Employer), Event) ; on(Day, married(Worker, Employer), Event) ),
    Reason = 'work for a son, daughter or spouse'.
% (c)(5)(B)
employment_exception(job(_, Employer, Worker, Day), because('3306(c)(5)(B)', Reason, [Kin, Birth])) :-
    on(Day, parent(Employer, Worker), Kin),
    age(Worker, Day, Age, Birth),
    parameter(child_worker_age_limit, Limit),
    Age < Limit,
    Reason = 'work by a young child for a parent'.
% (c)(6), (c)(7), (c)(11)
employment_exception(job(_, Employer, _, _), because(Section, Reason, [])) :-
    government(Employer, Level),
    government_provision(Level, Section, Reason).
% (c)(10)(A)
employment_exception(job(_, School, Worker, Day), because(Section, Reason, Events)) :-
    on(Day, state(School, educational_institution, _), _),
    (   student(Worker, School, Day, Events)
    ->  Section = '3306(c)(10)(A)(i)',
        Reason = 'work by a student for the school'
    ;   on(Day, married(Worker, Spouse), _),
        student(Spouse, School, Day, Events),
        Section = '3306(c)(10)(A)(ii)',
        Reason = 'work for a school by the spouse of its student'
    ).
% (c)(10)(B)
employment_exception(job(_, Hospital, Worker, Day), because('3306(c)(10)(B)', Reason, [Event])) :-
    hospital(Hospital, Day),
    on(Day, state(Worker, medical_patient, Hospital), Event),
    Reason = 'work by a patient for the hospital'.
% (c)(13)
employment_exception(job(_, Employer, Worker, Day),
                     because('3306(c)(13)', 'work as a student nurse', Events)) :-
    ( hospital(Employer, Day) ; on(Day, state(Employer, nurses_training_school, _), _) ),
    student(Worker, School, Day, Events),
    on(Day, state(School, nurses_training_school, _), _).
% (c)(16)
employment_exception(job(_, Employer, _, Day), because('3306(c)(16)', Reason, [Event])) :-
    on(Day, state(Employer, international_organization, _), Event),
    Reason = 'work for an international organization'.
% (c)(21)
employment_exception(job(_, _, Worker, Day), because('3306(c)(21)', Reason, [Event])) :-
    on(Day, state(Worker, incarceration, Institution), Event),
    on(Day, state(Institution, penal_institution, _), _),
    Reason = 'work by a person committed to a penal institution'.

government_provision(federal, '3306(c)(6)', 'work for the United States Government').
government_provision(state, '3306(c)(7)', 'work for a State or a subdivision of one').
government_provision(foreign, '3306(c)(11)', 'work for a foreign government').

% (c)(1)(A) These tests count all remuneration and all workers, whatever exception applies to them.
covered_work(farm, Payrolls, Step) :-
    cash_reaches(farm, farm_wages, Payrolls, '3306(c)(1)(A)(i)', Step).
covered_work(farm, Payrolls, Step) :-
    parameter(farm_workers, Workers),
    weeks_reach(farm, _, Workers, Payrolls, '3306(c)(1)(A)(ii)', Step).
% (c)(2)
covered_work(domestic, Payrolls, Step) :-
    cash_reaches(domestic, domestic_wages, Payrolls, '3306(c)(2)', Step).

cash_reaches(Kind, Name, Payrolls, Section, step(Section, Text, Cash, [], [])) :-
    member(payroll(Year, Pay, _), Payrolls),
    aggregate_all(sum(Amount), member(pay(_, Kind, cash, Amount, _, _), Pay), Cash),
    parameter(Name, Threshold),
    Cash >= Threshold,
    Text = 'The ~w work is employment: cash pay for it in ~w reaches ~w'-[Kind, Year, usd(Threshold)].
