% Family ties. Each relation reads "Person is the ... of Other in Year".

child(Person, Other, Year) :- during(Year, parent(Other, Person)).

descendant(Person, Other, Year) :-
    Person \== Other,
    line_up([[Person]], Other, Year, [Person], Line),
    descends(Line, Year).

% Breadth first, and no one twice, so that a cycle of parents ends.
line_up([[Person|Below]|Queue], Ancestor, Year, Seen, Line) :-
    (   Person == Ancestor
    ->  Line = [Person|Below]
    ;   distinct_values(Parent, ( child(Person, Parent, Year), \+ memberchk(Parent, Seen) ), Parents),
        findall([Parent, Person|Below], member(Parent, Parents), Longer),
        append(Parents, Seen, NowSeen),
        append(Queue, Longer, Next),
        line_up(Next, Ancestor, Year, NowSeen, Line)
    ).

descends([_], _).
descends([Parent, Child|Line], Year) :-
    once(child(Child, Parent, Year)),
    descends([Child|Line], Year).

% The facts must show it: by both birth dates, or else by descent.
younger(Person, Other, Year) :-
    (   birth(Other, OtherBorn)
    ->  birth(Person, Born),
        Born > OtherBorn
    ;   descendant(Person, Other, Year)
    ).

% As in SARA's labels, siblings are those stated to be. A shared parent does not make them so.
sibling_of(Person, Other, Year) :-
    ( during(Year, sibling(Other, Person)) ; during(Year, sibling(Person, Other)) ).

% Ties by marriage outlast the death of a spouse, but not a divorce.
partner(Person, Other, Year) :-
    year_span(Year, _, Close),
    married(Other, Person, _, From, To),
    From =< Close,
    \+ ( To < Close, \+ death(Person, To), \+ death(Other, To) ).

stepchild(Person, Other, Year) :-
    partner(Parent, Other, Year),
    child(Person, Parent, Year),
    Person \== Other,
    \+ child(Person, Other, Year).

stepparent(Person, Other, Year) :-
    child(Other, Parent, Year),
    partner(Person, Parent, Year),
    Person \== Other,
    \+ child(Other, Person, Year).

sibling_or_stepsibling(Person, Other, Year) :- sibling_of(Person, Other, Year).
sibling_or_stepsibling(Person, Other, Year) :-
    stepparent(Stepparent, Other, Year),
    child(Person, Stepparent, Year),
    Person \== Other,
    \+ ( child(Other, Parent, Year), child(Person, Parent, Year) ).

% Everyone whom any chain of family ties, or a home, connects to People.
possible_dependent(People, Year, Person) :-
    reachable(tied, People, Family),
    each(Person, ( member(Person, Family) ; member(One, People), housemate(One, Year, Person) )),
    \+ memberchk(Person, People).

tied(Person, Other) :-
    member(A-B, [Person-Other, Other-Person]),
    member(Statement, [parent(A, B), sibling(A, B), marriage(A, B)]),
    may_hold(Statement, _).
