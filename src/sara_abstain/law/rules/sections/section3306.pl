% Section 3306. Definitions
%
% Work is of one Kind: farm, domestic or general. A test that looks at this year or the last is applied to
% each year by itself. A job(Service, Employer, Worker, Day) is a service as it stands on one day.

total_wages(Employer, Year, Total) :-
    kinds_of_work(Employer, Kinds),
    all_of(Kind, ( member(Kind, Kinds), once(employer(Employer, Year, Kind)) ), Employs),
    all_of(Kind, ( member(Kind, Kinds), once(covered_work(Employer, Year, Kind)) ), Covered),
    sum_over(Wages, paid_worker(Employer, Year, Worker),
             worker_wages(Employer, Year, Worker, Employs-Covered, Wages), Total).

% Farm work has its own test in (a)(2), and domestic service in (a)(3).
'3306(a)(1)(A)' says "An employer".
employer(Employer, Year, general) :- wages_reach(Employer, Year, general, employer_wages).
'3306(a)(1)(B)' says "An employer".
employer(Employer, Year, general) :- staff_reaches(Employer, Year, general, employer_workers, employment).
'3306(a)(2)(A)' says "An employer".
employer(Employer, Year, farm) :- wages_reach(Employer, Year, farm, farm_wages).
'3306(a)(2)(B)' says "An employer".
employer(Employer, Year, farm) :- staff_reaches(Employer, Year, farm, farm_workers, employment).
'3306(a)(3)' says "An employer".
employer(Employer, Year, domestic) :- wages_reach(Employer, Year, domestic, domestic_wages).

test_year(Year, Then) :-
    parameter(employer_lookback_years, Years),
    between(0, Years, Back),
    Then is Year - Back.

% "Wages" are those of (b), so each worker counts only up to the cap.
'' says "Wages for {Kind} work in {Then} reach {usd(Least)} = {Total}".
wages_reach(Employer, Year, Kind, Threshold) :-
    parameter(Threshold, Least),
    test_year(Year, Then),
    untraced(sum_over(Wages, paid_worker(Employer, Then, Worker),
                      wages_for(Employer, Then, Kind, Worker, Wages), Total)),
    Total >= Least.

wages_for(Employer, Year, Kind, Worker, Wages) :-
    sum_over(Amount, may_pay(Employer, Year, Worker, Payment),
             ( pay(Employer, Year, Worker, Kind, Payment, Job),
               \+ excepted(Payment, Job),
               amount_paid(Payment, Job, Amount) ),
             Paid),
    capped(Paid, Wages).

% Counted is employment, or all_work to count the excepted too.
'' says "At least {Workers} did {Kind} work on a day in each of {Weeks} weeks of {Then}".
staff_reaches(Employer, Year, Kind, Threshold, Counted) :-
    parameter(Threshold, Workers),
    test_year(Year, Then),
    measure_spans(Worker-(From-To), may_hold_in(Then, service(Employer, Worker), Service),
                  ( work_kind(Service, Kind),
                    span_in(Then, service(Employer, Worker), Service, From-To),
                    \+ ( Counted == employment, not_employment(job(Service, Employer, Worker, To)) ) ),
                  weeks_staffed(Workers), Weeks),
    parameter(employer_weeks, Least),
    Weeks >= Least.

% Standing pairs the kinds of work that pass the tests of (a) with those that pass (c)(1) and (c)(2).
'3306(b)' says "Wages of {Worker} = {Wages}".
worker_wages(Employer, Year, Worker, Standing, Wages) :-
    sum_over(Amount, may_pay(Employer, Year, Worker, Payment),
             ( pay(Employer, Year, Worker, Kind, Payment, Job),
               once(wages(Payment, Job, Kind, Standing, Amount)) ),
             Paid),
    capped(Paid, Wages).

'3306(b)(1)' says "Of {usd(Paid)}, only the cap counts = {Cap}".
capped(Paid, Cap) :- parameter(wage_cap, Cap), Paid > Cap, !.
capped(Paid, Paid).

% The first that fits applies.
'' says "Pay that is not taxed = {Amount}".
wages(Payment, Job, Kind, Standing, 0) :-
    ( excepted(Payment, Job) ; untaxed_kind(Kind, Standing) ),
    amount_paid(Payment, Job, _Amount).
'3306(c)(B)' says "Pay for employment abroad, by a citizen for an American employer = {Amount}".
wages(Payment, Job, _, _, Amount) :-
    Job = job(Service, _, _, _),
    foreign_country(Service, _),
    amount_paid(Payment, Job, Amount).
'3306(c)(A)' says "Pay for employment in the United States = {Amount}".
wages(Payment, Job, _, _, Amount) :- amount_paid(Payment, Job, Amount).

excepted(Payment, Job) :- not_wages(Payment, Job).
excepted(_, Job) :- when_worked(Job, Worked), not_employment(Worked).

'3306(c)(1)' says "Too little agricultural labor to be employment".
untaxed_kind(farm, _-Covered) :- \+ memberchk(farm, Covered).
'3306(c)(2)' says "Too little domestic service to be employment".
untaxed_kind(domestic, _-Covered) :- \+ memberchk(domestic, Covered).
'3306(a)' says "The payer meets no test of an employer".
untaxed_kind(_, []-_).
'3306(a)(4)' says "The payer is an employer for domestic service only".
untaxed_kind(Kind, [domestic]-_) :- Kind \== domestic.

'3306(b)(2)(A)' says "Paid under a plan for sickness or disability".
not_wages(Payment, Job) :- under_plan_for(Payment, Job, sickness).
'3306(b)(2)(C)' says "Paid under a plan for death".
not_wages(Payment, Job) :- under_plan_for(Payment, Job, death).
'3306(b)(7)' says "Paid in kind for work outside the business of the employer".
not_wages(Payment, job(Service, Employer, _, _)) :-
    paid_in_kind(Payment),
    outside_business(Service, Employer).
% Pay for the work itself would have been made in any case.
'3306(b)(10)' says "Paid under a plan after the employment ended by death or disability".
not_wages(Payment, job(Service, _, Worker, Day)) :-
    plan_of(Payment, _),
    \+ role_of(Payment, purpose, Service),
    ended_by_death_or_disability(Service, Worker, Day).
'3306(b)(11)' says "Paid in kind for agricultural labor".
not_wages(Payment, job(Service, _, _, _)) :-
    paid_in_kind(Payment),
    work_kind(Service, farm).
'3306(b)(15)' says "Paid after the year of death".
not_wages(_, job(_, _, Worker, Day)) :-
    death(Worker, Died),
    day_year(Day, YearPaid),
    year_span(YearPaid, First, _),
    Died < First.

% The tests of (c)(1)(A) and (c)(2) count all pay and all workers, whatever exception applies to them.
'3306(c)(1)(A)(i)' says "The farm work is employment".
covered_work(Employer, Year, farm) :- cash_reaches(Employer, Year, farm, farm_wages).
'3306(c)(1)(A)(ii)' says "The farm work is employment".
covered_work(Employer, Year, farm) :- staff_reaches(Employer, Year, farm, farm_workers, all_work).
'3306(c)(2)' says "The domestic work is employment".
covered_work(Employer, Year, domestic) :- cash_reaches(Employer, Year, domestic, domestic_wages).

'' says "Cash pay for it in {Then} reaches {usd(Least)} = {Cash}".
cash_reaches(Employer, Year, Kind, Threshold) :-
    parameter(Threshold, Least),
    test_year(Year, Then),
    untraced(sum_over(Amount, may_pay(Employer, Then, _, Payment),
                      ( pay(Employer, Then, _, Kind, Payment, Job),
                        \+ paid_in_kind(Payment),
                        amount_paid(Payment, Job, Amount) ),
                      Cash)),
    Cash >= Least.

'3306(c)(B)' says "Work in a contiguous country that has an unemployment agreement".
not_employment(job(Service, _, _, Day)) :-
    foreign_country(Service, Country),
    contiguous_country(Country),
    unemployment_agreement(Country, Day).
'3306(c)(B)' says "Work abroad, and not by a citizen for an American employer".
not_employment(job(Service, Employer, Worker, Day)) :-
    foreign_country(Service, _),
    \+ ( us_citizen(Worker, Day), on(Day, state(Employer, american_employer, _)) ).
'3306(c)(1)(B)' says "Work by an alien admitted to perform agricultural labor".
not_employment(job(Service, _, Worker, Day)) :-
    admitted_for_farm_work(Worker, Day),
    work_kind(Service, farm),
    \+ us_citizen(Worker, Day).
'3306(c)(5)(A)' says "Work for a son, daughter or spouse".
not_employment(job(_, Employer, Worker, Day)) :-
    ( on(Day, parent(Worker, Employer)) ; married_on(Day, Worker, Employer) ).
'3306(c)(5)(B)' says "Work by a child under {Limit} for a parent".
not_employment(job(_, Employer, Worker, Day)) :-
    on(Day, parent(Employer, Worker)),
    parameter(child_worker_age_limit, Limit),
    is_under(Worker, Limit, Day).
not_employment(job(_, Employer, _, _)) :- government(Employer, Level), government_work(Level).
'3306(c)(10)(A)(i)' says "Work by a student for the school".
not_employment(job(_, School, Worker, Day)) :-
    on(Day, state(School, educational_institution, _)),
    student(Worker, School, Day).
'3306(c)(10)(A)(ii)' says "Work for a school by the spouse of its student".
not_employment(job(_, School, Worker, Day)) :-
    on(Day, state(School, educational_institution, _)),
    married_on(Day, Worker, Spouse),
    student(Spouse, School, Day).
'3306(c)(10)(B)' says "Work by a patient for the hospital".
not_employment(job(_, Hospital, Worker, Day)) :-
    hospital(Hospital, Day),
    on(Day, state(Worker, medical_patient, Hospital)).
'3306(c)(13)' says "Work as a student nurse".
not_employment(job(_, Employer, Worker, Day)) :-
    ( hospital(Employer, Day) ; on(Day, state(Employer, nurses_training_school, _)) ),
    student(Worker, School, Day),
    on(Day, state(School, nurses_training_school, _)).
'3306(c)(16)' says "Work for an international organization".
not_employment(job(_, Employer, _, Day)) :- on(Day, state(Employer, international_organization, _)).
'3306(c)(21)' says "Work by a person committed to a penal institution".
not_employment(job(_, _, Worker, Day)) :-
    on(Day, state(Worker, incarceration, Institution)),
    on(Day, state(Institution, penal_institution, _)).

'3306(c)(6)' says "Work for the United States Government".
government_work(federal).
'3306(c)(7)' says "Work for a State or a subdivision of one".
government_work(state).
'3306(c)(11)' says "Work for a foreign government".
government_work(foreign).

% Asides

'3306(b)' says "The payment to {Payee} is not stated to be for the work of any employee".
aside(total_wages(Employer, Year, _)) :-
    during(Year, payment(Employer, _Payee), Payment),
    \+ holds(pay_for(Employer, _, _), Payment, _, _),
    \+ holds(cost(_, _), Payment, _, _).
