% Section 152. Dependent defined

% (a), (b) Ground is child, relative or housemate.
dependent(Person, Taxpayer, Year, Ground) :-
    qualifies(Person, Taxpayer, Year, Ground),
    \+ dependent_bar(Person, Taxpayer, Year),
    \+ disclaimed(Person, Taxpayer, Year).

qualifies(Person, Taxpayer, Year, Ground) :-
    alive_in(Person, Year),
    \+ spouse(Taxpayer, Year, Person),
    once(child_or_relative(Person, Taxpayer, Year, First)),
    Ground = First.

'152(a)(1)' says "{Person} is a qualifying child of {Taxpayer}".
child_or_relative(Person, Taxpayer, Year, child) :- qualifying_child(Person, Taxpayer, Year).
'152(a)(2)' says "{Person} is a qualifying relative of {Taxpayer}".
child_or_relative(Person, Taxpayer, Year, Ground) :- qualifying_relative(Person, Taxpayer, Year, Ground).

'152(b)(1)' says "{Person} is not a dependent, since {Taxpayer} is one".
dependent_bar(_Person, Taxpayer, Year) :- claimed(Taxpayer, Year).
'152(b)(2)' says "{Person} is not a dependent, having made a joint return".
dependent_bar(Person, _, Year) :- joint_return(Person, _, Year).

% Under (b)(1) two people could each bar the other, so a claim to a qualifying child comes first, and only a
% person with a return to file claims a qualifying relative. Each claimant is older than the child, which
% ends the recursion.
'' says "{Person} is a dependent of {Claimant}".
claimed(Person, Year) :-
    \+ joint_return(Person, _, Year),
    once(claim(Person, Year, _Claimant)).

claim(Person, Year, Claimant) :-
    oldest_first(Housemate, housemate(Person, Year, Housemate), Claimant),
    qualifying_child(Person, Claimant, Year),
    \+ disclaimed(Person, Claimant, Year),
    \+ claimed(Claimant, Year).
claim(Person, Year, Claimant) :-
    \+ has_income(Person, Year),
    possible_dependent([Person], Year, Claimant),
    once(( has_income(Claimant, Year) ; joint_return(Claimant, _, Year) )),
    qualifies(Person, Claimant, Year, _),
    \+ child_of_any_taxpayer(Claimant, Year, _),
    \+ disclaimed(Person, Claimant, Year).

'152(c)(1)' says "Every test is met".
qualifying_child(Child, Taxpayer, Year) :-
    age_requirements(Child, Taxpayer, Year),
    once(child_relationship(Child, Taxpayer, Year)),
    same_abode(Child, Taxpayer, Year),
    \+ joint_return_beyond_refund(Child, Year).

'152(c)(1)(B)' says "They share an abode for over half the year".
same_abode(Child, Taxpayer, Year) :- live_together(Child, Taxpayer, Year, over_half).

% (c)(1)(E)
joint_return_beyond_refund(Child, Year) :-
    joint_return(Child, Spouse, Year),
    states_joint_return(Child, Spouse, Year, Return),
    \+ meaning_of(Return, purpose, refund).

'152(c)(2)(A)' says "A child or descendant".
child_relationship(Child, Taxpayer, Year) :- descendant(Child, Taxpayer, Year).
'152(c)(2)(B)' says "A sibling or stepsibling, or the descendant of one".
child_relationship(Child, Taxpayer, Year) :-
    sibling_or_stepsibling(Sibling, Taxpayer, Year),
    ( Sibling == Child ; descendant(Child, Sibling, Year) ).

'152(c)(3)' says "Under {Limit} at the end of the year, and younger than {Taxpayer}".
age_requirements(Child, Taxpayer, Year) :-
    year_span(Year, _, Close),
    parameter(child_age_limit, Limit),
    is_under(Child, Limit, Close),
    younger(Child, Taxpayer, Year).

'152(d)(1)' says "{Person} has no income and is the qualifying child of no one".
qualifying_relative(Person, Taxpayer, Year, Ground) :-
    \+ relative_bar(Person, Year),
    relationship(Person, Taxpayer, Year, Ground).

'152(d)(1)(B)' says "{Person} is not a dependent, being no qualifying child and having income = {Income}".
relative_bar(Person, Year) :-
    gross_income([Person], Year, Income),
    Income > 0.
'152(d)(1)(D)' says "{Person} is not a qualifying relative, being a qualifying child of {Taxpayer}".
relative_bar(Person, Year) :- child_of_any_taxpayer(Person, Year, _Taxpayer).
% Silence means no income only of someone whom the case is about.
'152(d)(1)(B)' says "{Person} is mentioned only in passing, and is not taken to be without income".
relative_bar(Person, Year) :-
    during(Year, state(Person, bystander, _)),
    \+ during(Year, total([Person])).

child_of_any_taxpayer(Child, Year, Taxpayer) :-
    housemate(Child, Year, Taxpayer),
    qualifying_child(Child, Taxpayer, Year).

'152(d)(2)(A)' says "A child or descendant".
relationship(Person, Taxpayer, Year, relative) :- descendant(Person, Taxpayer, Year).
'152(d)(2)(B)' says "A sibling or stepsibling".
relationship(Person, Taxpayer, Year, relative) :- sibling_or_stepsibling(Person, Taxpayer, Year).
'152(d)(2)(C)' says "A parent or ancestor".
relationship(Person, Taxpayer, Year, relative) :- descendant(Taxpayer, Person, Year).
'152(d)(2)(D)' says "A stepparent".
relationship(Person, Taxpayer, Year, relative) :- stepparent(Person, Taxpayer, Year).
'152(d)(2)(E)' says "The child of a sibling".
relationship(Person, Taxpayer, Year, relative) :-
    sibling_of(Sibling, Taxpayer, Year), child(Person, Sibling, Year), Person \== Taxpayer.
'152(d)(2)(F)' says "The sibling of a parent".
relationship(Person, Taxpayer, Year, relative) :-
    child(Taxpayer, Parent, Year), sibling_of(Person, Parent, Year), Person \== Taxpayer.
'152(d)(2)(G)' says "A child, parent or sibling by marriage".
relationship(Person, Taxpayer, Year, relative) :-
    (   child(Child, Taxpayer, Year), partner(Person, Child, Year)
    ;   partner(Spouse, Taxpayer, Year), ( child(Spouse, Person, Year) ; sibling_of(Person, Spouse, Year) )
    ;   sibling_of(Sibling, Taxpayer, Year), partner(Person, Sibling, Year)
    ),
    Person \== Taxpayer.
'152(d)(2)(H)' says "A member of the household for the whole year".
relationship(Person, Taxpayer, Year, housemate) :-
    live_together(Person, Taxpayer, Year, whole_year),
    \+ ( married(Taxpayer, Person, _, From, To), touches_year(Year, From-To) ).
