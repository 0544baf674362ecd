% Family ties. Each relation reads "Person is the ... of Other in Year, by Events".

child(Person, Other, Year, [Event]) :-
    during(Year, parent(Other, Person), Event).

descendant(Person, Other, Year, Events) :-
    Person \== Other,
    line_up([Person-[]], Other, Year, [Person], Events).

% Breadth first, and no one twice, so that a cycle of parents ends.
line_up([Person-Line|Queue], Ancestor, Year, Seen, Events) :-
    (   Person == Ancestor
    ->  Events = Line
    ;   findall(Parent-[Event|Line],
                ( child(Person, Parent, Year, [Event]), \+ memberchk(Parent, Seen) ),
                Found),
        sort(1, @<, Found, Parents),
        pairs_keys(Parents, Names),
        append(Names, Seen, NowSeen),
        append(Queue, Parents, Next),
        line_up(Next, Ancestor, Year, NowSeen, Events)
    ).

ancestor(Person, Other, Year, Events) :-
    descendant(Other, Person, Year, Events).

% As in SARA's labels, siblings are those stated to be. A shared parent does not make them so.
sibling_of(Person, Other, Year, [Event]) :-
    during(Year, either_way(sibling, Other, Person), Event).

% Ties by marriage outlast the death of a spouse, but not a divorce.
partner(Person, Other, Year, [Event]) :-
    year_span(Year, _, Close),
    married(Other, Person, Event, From, To),
    From =< Close,
    once(( To >= Close ; death(Person, To, _) ; death(Other, To, _) )).

stepchild(Person, Other, Year, Events) :-
    through(child, partner, Person, Other, Year, Events),
    \+ child(Person, Other, Year, _).

stepparent(Person, Other, Year, Events) :-
    through(partner, parent_of, Person, Other, Year, Events),
    \+ child(Other, Person, Year, _).

sibling_or_stepsibling(Person, Other, Year, Events) :-
    (   sibling_of(Person, Other, Year, Events)
    ;   through(child, stepparent, Person, Other, Year, Events),
        \+ through(child, parent_of, Person, Other, Year, _)
    ).

nephew_or_niece(Person, Other, Year, Events) :-
    through(child, sibling_of, Person, Other, Year, Events).

uncle_or_aunt(Person, Other, Year, Events) :-
    through(sibling_of, parent_of, Person, Other, Year, Events).

in_law(Person, Other, Year, Events) :-
    member(Outer-Inner, [partner-child, parent_of-partner, sibling_of-partner, partner-sibling_of]),
    through(Outer, Inner, Person, Other, Year, Events).

parent_of(Person, Other, Year, Events) :-
    child(Other, Person, Year, Events).

% Person is the Outer of the Inner of Other.
through(Outer, Inner, Person, Other, Year, Events) :-
    call(Inner, Link, Other, Year, First),
    call(Outer, Person, Link, Year, Second),
    Person \== Other,
    append(First, Second, Events).

% Everyone whom any chain of family ties, or a home, connects to People.
possible_dependent(People, Year, Person) :-
    reachable(tied, People, Family),
    findall(Housemate, ( member(One, People), housemate(One, Year, Housemate) ), Housemates),
    append(Family, Housemates, Found),
    sort(Found, Candidates),
    member(Person, Candidates),
    \+ memberchk(Person, People).

tied(Person, Other) :-
    member(Statement, [parent, sibling, marriage]),
    either_way(Statement, Person, Other, _, _, _).
