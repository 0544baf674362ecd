% Birth dates that follow from an age, or from the start of parenthood.

% Younger than this, no one earns, works, marries or has a child.
youngest_adult(12).

age_birth(Age, Born) :-
    birth_days(Age, First-Last),
    open_birth(Age, First, Last, Born).

% The days of birth that a birth_ allows, or that give an age on its day.
birth_days(Birth, First-Last) :-
    event(Birth, birth),
    !,
    role(Birth, start, Born),
    bounds(Born, First, Last).
birth_days(Age, First-Last) :-
    role(Age, start, Day),
    role(Age, amount, Years),
    bounds(Day, Earliest, Latest),
    bounds(Years, Fewest, Most),
    years_before(Earliest, floor(Most) + 1, Eve),
    years_before(Latest, floor(Fewest), Last),
    First is Eve + 1.

open_birth(Event, First, Last, Born) :-
    new_variable(day, First, Last, [], Born),
    once(role(Event, agent, Person)),
    variables_in(Born, Variables),
    assertz(doubt(missing(birth_date), [Event],
                  value('When was ~w born?'-[Person], '~w was born ~w'-[Person, on(Shown)], Shown, Born,
                        Variables))).

% The days on which someone so born is of that age.
days_aged(Earliest-Latest, Years, First-Last) :-
    bounds(Years, Fewest, Most),
    birthday(Earliest, floor(Fewest), First),
    birthday(Latest, floor(Most) + 1, Next),
    Last is Next - 1.

age_at(Age, Event, Role) :-
    event(Age, age),
    role(Age, start, written(Term)),
    once(( sub_term(Reference, Term), reference(Reference, Id, Role), Role \== amount )),
    known_as(Id, Event).

% An age at an event that does not fit the birth date, or another age, may mean that the event is misdated.
as_ages_allow(Event, Role, Stated, Day) :-
    findall(First-Last-[Age, Birth], misfit(Event, Role, Stated, Age, Birth, First-Last), Misfits),
    (   Misfits == []
    ->  Day = Stated
    ;   assertz(as_stated(Event, Role, Stated)),
        findall(Other, ( member(First-Last-_, Misfits), new_variable(day, First, Last, [], Other) ), Others),
        findall(Source, ( member(_-Sources, Misfits), member(Source, Sources) ), Events),
        maplist(value_text(Event, Role), [Stated|Others], Texts),
        add_choice(conflict(date), [Event|Events], which, Texts, Pick),
        forall(( member(Other, Others), variables_in(Other, Variables) ),
               add_open_value(Event, Role, Other, Variables)),
        chosen(Pick, [Stated|Others], Day)
    ).

misfit(Event, Role, Stated, Age, Birth, First-Last) :-
    checking,
    age_at(Age, Event, Role),
    role(Age, start, written(Term)),
    reference(Term, _, _),
    role(Age, agent, Person),
    role(Birth, agent, Person),
    once(( event(Birth, birth) ; event(Birth, age) )),
    Birth \== Event,
    \+ ( role(Birth, _, written(Relative)), sub_term(Reference, Relative), reference(Reference, _, _) ),
    forall(member(Given-Its, [Birth-start, Birth-amount, Age-amount]), resolve(Given, Its, [Event-Role])),
    birth_days(Birth, Born),
    role(Age, amount, Years),
    days_aged(Born, Years, First-Last),
    \+ possibly(overlaps(Stated, Stated, First, Last)).

% The start of a child's tie is the birth, unless it is marked as an adoption or the child's life shows it to
% be.
tie_birth(Tie, Child, Start, Born) :-
    (   \+ born(Child, stated, _, _, _),
        ( mark(Tie, adopted) ; checking, grown_too_soon(Child, Start) )
    ->  widest(day, Tie, First, _),
        greatest(Start, Last),
        open_birth(Tie, First, Last, Born)
    ;   Born = Start
    ).

grown_too_soon(Child, Start) :-
    youngest_adult(Years),
    least(Start, Earliest),
    birthday(Earliest, Years, Grown),
    (   receipt(Child, Event, Day, _), \+ role(Event, amount, 0)
    ;   total([Child], Event, _, Day), \+ role(Event, amount, 0)
    ;   service(_, Child, _, Day, _)
    ;   marriage(One, Other, _, Day, _), memberchk(Child, [One, Other])
    ;   parent(Child, _, _, Day, _)
    ),
    \+ long_ago(Day),
    Day < Grown,
    !.
