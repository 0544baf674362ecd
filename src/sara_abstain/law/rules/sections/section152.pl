% Section 152. Dependent defined

% (a), (b) Ground is child, relative or housemate.
dependent(Person, Taxpayer, Year, Ground, Step) :-
    qualifies(Person, Taxpayer, Year, Ground, Step),
    \+ dependent_exception(Person, Taxpayer, Year, _),
    \+ disclaimed(Person, Taxpayer, Year).

qualifies(Person, Taxpayer, Year, Ground, step(Section, Text-[Person, Taxpayer], none, [], [Step])) :-
    alive_in(Person, Year),
    \+ spouse(Taxpayer, Year, Person, _),
    (   qualifying_child(Person, Taxpayer, Year, Step)
    ->  Ground = child,
        Section = '152(a)(1)',
        Text = '~w is a qualifying child of ~w'
    ;   qualifying_relative(Person, Taxpayer, Year, Ground, Step),
        Section = '152(a)(2)',
        Text = '~w is a qualifying relative of ~w'
    ).

% (b)(1)
dependent_exception(Person, Taxpayer, Year, step('152(b)(1)', Text, none, [], [])) :-
    claimed(Taxpayer, Year, Claimant, _),
    Text = '~w is not a dependent: ~w is a dependent of ~w'-[Person, Taxpayer, Claimant].
% (b)(2)
dependent_exception(Person, _, Year, step('152(b)(2)', Text, none, [Event], [])) :-
    joint_return(Person, _, Year, Event),
    Text = '~w is not a dependent, having made a joint return'-[Person].

% Person is someone's dependent. Under (b)(1) two people could each bar the other, so a claim to a
% qualifying child comes first, and only a person with a return to file claims a qualifying relative.
% The recursion ends because each claimant is older than the child.
claimed(Person, Year, Claimant, Step) :-
    \+ joint_return(Person, _, Year, _),
    once(claim(Person, Year, Claimant, Step)).

claim(Person, Year, Claimant, Step) :-
    oldest_first(Housemate, housemate(Person, Year, Housemate), Claimant),
    qualifying_child(Person, Claimant, Year, Step),
    \+ disclaimed(Person, Claimant, Year),
    \+ claimed(Claimant, Year, _, _).
claim(Person, Year, Claimant, Step) :-
    \+ has_income(Person, Year),
    possible_dependent([Person], Year, Claimant),
    once(( has_income(Claimant, Year) ; joint_return(Claimant, _, Year, _) )),
    qualifies(Person, Claimant, Year, _, Step),
    \+ child_of_any_taxpayer(Claimant, Year, _),
    \+ disclaimed(Person, Claimant, Year).

dependent_on_return(Person, Filers, Year, Step) :-
    member(Filer, Filers),
    dependent(Person, Filer, Year, _, Step),
    !.

% Why a relative or a member of the household earns no exemption.
not_a_dependent(Filers, Year, Step) :-
    possible_dependent(Filers, Year, Person),
    alive_in(Person, Year),
    \+ ( member(Filer, Filers), spouse(Filer, Year, Person, _) ),
    \+ dependent_on_return(Person, Filers, Year, _),
    once(( member(Filer, Filers),
           relationship(Person, Filer, Year, _, _),
           ( relative_bar(Person, Year, Step) ; dependent_exception(Person, Filer, Year, Step) ) )).

% (c)(1)
qualifying_child(Child, Taxpayer, Year,
                 step('152(c)(1)', 'Every test is met'-[], none, [], [Kin, Abode, Age])) :-
    age_requirements(Child, Taxpayer, Year, Age),
    once(child_relationship(Child, Taxpayer, Year, Kin)),
    live_together(Child, Taxpayer, Year, over_half, Events),
    Abode = step('152(c)(1)(B)', 'They share an abode for over half the year'-[], none, Events, []),
    % (c)(1)(E)
    \+ ( joint_return(Child, _, Year, Return), \+ mentions(Return, purpose, [refund]) ).

% (c)(2)
child_relationship(Child, Taxpayer, Year,
                   step('152(c)(2)(A)', 'A child or descendant'-[], none, Events, [])) :-
    descendant(Child, Taxpayer, Year, Events).
child_relationship(Child, Taxpayer, Year, step('152(c)(2)(B)', Text, none, Events, [])) :-
    sibling_or_stepsibling(Sibling, Taxpayer, Year, Kin),
    (   Sibling == Child
    ->  Events = Kin
    ;   descendant(Child, Sibling, Year, Line),
        append(Kin, Line, Events)
    ),
    Text = 'A sibling or stepsibling, or the descendant of one'-[].

% (c)(3) The facts must show it: the child's birth date, and the taxpayer's unless the child is a descendant.
age_requirements(Child, Taxpayer, Year, step('152(c)(3)', Text, none, [Event], [])) :-
    year_span(Year, _, Close),
    age(Child, Close, Age, Event),
    parameter(child_age_limit, Limit),
    Age < Limit,
    (   birth(Taxpayer, TaxpayerBorn, _)
    ->  birth(Child, ChildBorn, _),
        ChildBorn > TaxpayerBorn
    ;   descendant(Child, Taxpayer, Year, _)
    ),
    Text = 'Aged ~w at the end of the year: under ~w, and younger than ~w'-[Age, Limit, Taxpayer].

child_of_any_taxpayer(Child, Year, Taxpayer) :-
    housemate(Child, Year, Taxpayer),
    qualifying_child(Child, Taxpayer, Year, _).

% (d)(1)
qualifying_relative(Person, Taxpayer, Year, Ground, step('152(d)(1)', Text, none, [], [Kin])) :-
    \+ relative_bar(Person, Year, _),
    once(relationship(Person, Taxpayer, Year, Ground, Kin)),
    Text = '~w has no income and is the qualifying child of no one'-[Person].

% (d)(1)(B)
relative_bar(Person, Year, step('152(d)(1)(B)', Text, Income, [], Steps)) :-
    gross_income([Person], Year, Income, step(_, _, _, _, Steps)),
    Income > 0,
    Text = '~w is not a dependent, being no qualifying child and having income'-[Person].
% (d)(1)(D)
relative_bar(Person, Year, step('152(d)(1)(D)', Text, none, [], [])) :-
    child_of_any_taxpayer(Person, Year, Taxpayer),
    Text = '~w is not a qualifying relative, being a qualifying child of ~w'-[Person, Taxpayer].

% (d)(2)(A) to (G)
relationship(Person, Taxpayer, Year, relative, step(Section, Text-[], none, Events, [])) :-
    relative_provision(Section, Text, Relation),
    call(Relation, Person, Taxpayer, Year, Events).
% (d)(2)(H)
relationship(Person, Taxpayer, Year, housemate, step('152(d)(2)(H)', Text, none, Events, [])) :-
    live_together(Person, Taxpayer, Year, whole_year, Events),
    \+ during(Year, married(Taxpayer, Person), _),
    Text = 'A member of the household for the whole year'-[].

relative_provision('152(d)(2)(A)', 'A child or descendant', descendant).
relative_provision('152(d)(2)(B)', 'A sibling or stepsibling', sibling_or_stepsibling).
relative_provision('152(d)(2)(C)', 'A parent or ancestor', ancestor).
relative_provision('152(d)(2)(D)', 'A stepparent', stepparent).
relative_provision('152(d)(2)(E)', 'The child of a sibling', nephew_or_niece).
relative_provision('152(d)(2)(F)', 'The sibling of a parent', uncle_or_aunt).
relative_provision('152(d)(2)(G)', 'A child, parent or sibling by marriage', in_law).
