% The predicates that facts may use, each without its final underscore.

% event_type(Type, Timing, Needs). Needs are the roles without which the event cannot be read. Timing is
%   sum:    each start is a day on which the amount was paid
%   moment: it happened on its start
%   years:  it holds for whole years, from that of its start to that of its end
%   period: it holds from its start to its end, and a date left out sets no bound
event_type(service, period, []).
event_type(marriage, period, [agent]).
event_type(residence, period, [agent]).
event_type(maintenance, period, [agent]).
event_type(income, sum, [agent]).
event_type(payment, sum, []).
event_type(deduction, sum, [agent]).
event_type(home_cost, sum, [patient]).
event_type(age, moment, [agent, amount, start]).
event_type(birth, moment, [agent]).
event_type(death, moment, [agent]).
event_type(legal_separation, moment, []).
event_type(joint_return, years, [agent]).
event_type(separate_return, years, [agent]).
event_type(standard_deduction, years, [agent]).
event_type(itemize_deductions, years, [agent]).
event_type(dependency, period, [agent]).
event_type(government, period, [agent, type]).
event_type(plan, period, []).
event_type(termination, period, []).
event_type(Type, period, [agent, patient]) :-
    kin_type(Type, _).
event_type(Type, period, [agent, patient]) :-
    member(Type, [citizenship, enrollment, incarceration, medical_patient]).
event_type(Type, period, [agent]) :-
    member(Type, [ american_employer, attending_classes, blindness, business, bystander, disability,
                   migration, nonresident_alien, retirement, unemployment_compensation_agreement ]).
% An institution with no agent is named by its event.
event_type(Type, period, []) :-
    member(Type, [ business_trust, educational_institution, hospital, international_organization,
                   medical_institution, nurses_training_school, penal_institution ]).

% What the agent is to the patient.
kin_type(son, child).
kin_type(daughter, child).
kin_type(child, child).
kin_type(father, parent).
kin_type(mother, parent).
kin_type(brother, sibling).
kin_type(sister, sibling).
kin_type(sibling, sibling).

mark_type(denied).
mark_type(total).
mark_type(complete).
mark_type(maybe).
mark_type(adopted).
mark_type(withdrawn).

role_type(agent, person).
role_type(patient, person).
role_type(beneficiary, person).
role_type(start, date).
role_type(end, date).
role_type(amount, amount).
role_type(sentence, sentence).
role_type(Role, text) :-
    member(Role, [country, destination, location, means, purpose, reason, type]).
role_type(Role, text) :-
    member(Role, [different, either, maybe_same, part_of, replaces, same]).

% vocabulary(Head, Fact), for example vocabulary(agent_(E, X), role(E, agent, X)).
term_expansion(vocabulary, Clauses) :-
    findall(vocabulary(Head, Fact), vocabulary_entry(Head, Fact), Clauses).

vocabulary_entry(Head, Fact) :-
    (   event_type(Name, _, _), Arguments = [Event], Fact = event(Event, Name)
    ;   mark_type(Name), Arguments = [Event], Fact = mark(Event, Name)
    ;   role_type(Name, _), Arguments = [Event, Value], Fact = role(Event, Name, Value)
    ),
    atom_concat(Name, '_', Predicate),
    Head =.. [Predicate|Arguments].

vocabulary.
