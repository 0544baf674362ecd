% Corrections, second reports and parts. After this, one thing is one event, which has all its roles.

:- dynamic alias/2, part/2, has_parts/1.

link_events :-
    report_all(link_problem),
    \+ problem(_),
    forall(role(New, replaces, _), correct(New, [])),
    forall(mark(Event, withdrawn), withdraw(Event)),
    % Names come first and sums last, since each may refer to what precedes it.
    findall(Rank-(One-Other), ( retract(role(One, same, Other)), join_rank(One, Rank) ), Ranked),
    keysort(Ranked, Sorted),
    forall(member(_-(One-Other), Sorted), join(One, Other)).

join_rank(Id, Rank) :- ( is_sum(Id) -> Rank = 2 ; declared(Id) -> Rank = 1 ; Rank = 0 ).

link_problem('~w_(~w, ~w): ~w is not ~w', [Role, quoted(One), quoted(Other), quoted(Id), Expected]) :-
    member(Role, [replaces, part_of, either, same, different, maybe_same]),
    role(One, Role, Other),
    member(Id, [One, Other]),
    \+ declared(Id),
    (   (   memberchk(Role, [replaces, part_of, either])
        ;   member(Event, [One, Other]), declared(Event), \+ is_name(Event)
        )
    ->  Expected = 'a declared event'
    ;   \+ is_name(Id),
        Expected = 'a declared event, or a name that some event uses'
    ).
link_problem('~w and ~w both replace ~w; let the later replace the earlier, or make one a new event',
             [quoted(One), quoted(Other), quoted(Old)]) :-
    role(One, replaces, Old),
    role(Other, replaces, Old),
    One @< Other.
link_problem('replaces_(~w, ~w): give a corrected sum the type of the old one', [quoted(New), quoted(Old)]) :-
    role(New, replaces, Old),
    event(New, Type),
    event(Old, Other),
    Type \== Other,
    once(( is_sum(New) ; is_sum(Old) )).
link_problem('~w is a withdrawn correction; withdraw ~w too if nothing is left, or else correct it back',
             [quoted(New), quoted(Old)]) :-
    role(New, replaces, Old),
    mark(New, withdrawn),
    \+ mark(Old, withdrawn),
    \+ role(_, replaces, New).
link_problem('~w and ~w are both same_ and different_; keep one', [quoted(One), quoted(Other)]) :-
    role(One, same, Other),
    different(One, Other).
link_problem('either_(~w, ~w) needs two events; a denial needs no link, and for a plan_ link its payments',
             [quoted(One), quoted(Other)]) :-
    role(One, either, Other),
    once(( One == Other ; member(Id, [One, Other]), ( denial(Id, _) ; event(Id, plan) ) )).

either_way(Role, One, Other) :- ( role(One, Role, Other) ; role(Other, Role, One) ).

% The text leaves open whether it happened.
uncertain(Event) :- once(( mark(Event, maybe) ; either_way(either, Event, _) )).

is_name(Name) :- once(( payer_asked(Name) ; naming(_, _, Name) )).

known_as(Id, Present) :- ( alias(Id, Next) -> known_as(Next, Present) ; Present = Id ).

different(One, Other) :- once(either_way(different, One, Other)).

correct(New, Seen) :-
    (   memberchk(New, Seen)
    ->  report('~w replaces itself; let only the later statement replace the earlier', [quoted(New)])
    ;   forall(role(New, replaces, Old),
               ( correct(Old, [New|Seen]), ( problem(_) -> true ; take_over(New, Old) ) ))
    ).

take_over(New, Old) :-
    retractall(role(New, replaces, Old)),
    forall(( role(New, Role, written(Term)), mapsubterms(old_value(Old), Term, Own), Own \== Term ),
           ( retract(role(New, Role, written(Term))), assertz(role(New, Role, written(Own))) )),
    findall(Role-Value, ( role(Old, Role, Value), inherits(New, Old, Role) ), Inherited),
    forall(member(Role-Value, Inherited), add_fact(role(New, Role, Value))),
    forall(( year_only(Old, Role, Day), memberchk(Role-Day, Inherited) ), assertz(year_only(New, Role, Day))),
    forall(( member(Mark, [total, complete, adopted]), mark(Old, Mark), event(Old, Type), event(New, Type) ),
           add_fact(mark(New, Mark))),
    % A sum corrected to nothing does not say that there was no other.
    (   role(New, amount, 0),
        event(New, income),
        \+ mark(New, total),
        \+ role(Old, amount, 0)
    ->  add_fact(mark(New, nil))
    ;   true
    ),
    forget_event(Old),
    redirect(Old, New).

% The days on which something was denied do not bound it once it is affirmed with a date of its own.
inherits(New, Old, Role) :-
    (   link_role(Role)
    ->  true
    ;   memberchk(Role, [start, end]), denial(Old, _), event(New, _)
    ->  dateless(New)
    ;   \+ role(New, Role, _)
    ).

link_role(Role) :- memberchk(Role, [sentence, same, different, either, maybe_same, part_of]).

% In a correction, a reference to the old event means what that said.
old_value(Old, Reference, Term) :-
    reference(Reference, Old, Role),
    role(Old, Role, Value),
    ( Value = written(Term) -> true ; Term = Value ).

reference(amount(Event), Event, amount).
reference(start(Event), Event, start).
reference(end(Event), Event, end).

add_fact(Fact) :- ( call(Fact) -> true ; assertz(Fact) ).

forget_event(Event) :-
    maplist(retractall,
            [event(Event, _), denial(Event, _), mark(Event, _), role(Event, _, _), year_only(Event, _, _)]).

% Its parts and its other reports stand. A report that names no one keeps the roles that it had through it.
withdraw(Event) :-
    distinct_values(Report, ( either_way(same, Report, Event), Report \== Event ), Reports),
    forall(nextto(One, Next, Reports), add_fact(role(Next, same, One))),
    (   member(Report, Reports),
        event(Report, Type),
        event(Event, Type)
    ->  (   naming(Report, _, _)
        ->  forall(( role_type(Role, _), \+ link_role(Role) ), retractall(role(Event, Role, _))),
            retractall(mark(Event, _))
        ;   true
        ),
        forall(member(Role, [amount, sentence, same]), retractall(role(Event, Role, _))),
        retractall(role(_, same, Event)),
        take_over(Report, Event)
    ;   role(Other, Role, Event),
        \+ link_role(Role),
        \+ mark(Other, withdrawn)
    ->  report('~w is withdrawn, and ~w refers to it; withdraw or correct that too',
               [quoted(Event), quoted(Other)])
    ;   forall(role(Part, part_of, Event), leave_to(Part, Event)),
        forget_event(Event),
        retractall(role(_, _, Event))
    ).

leave_to(Part, Whole) :-
    findall(role(Part, Own, Value),
            ( event(Whole, WholeType),
              event(Part, Type),
              role(Whole, Role, Value),
              (   Role == part_of
              ->  Own = Role
              ;   handed(WholeType, Type, Role, Own), \+ role(Part, Own, _)
              ) ),
            Roles),
    maplist(add_fact, Roles).

redirect(Old, New) :-
    assertz(alias(Old, New)),
    forall(( role_type(Role, Kind), memberchk(Kind, [person, text]), retract(role(Event, Role, Old)) ),
           add_fact(role(Event, Role, New))),
    forall(( link_role(Role), retract(role(Old, Role, Value)) ), add_fact(role(New, Role, Value))).

join(Second, First) :-
    maplist(known_as, [Second, First], [Other, One]),
    (   ( One == Other ; forall(member(Age, [One, Other]), whole_age(Age)) )
    ->  true
    ;   \+ ( declared(One), declared(Other) )
    ->  ( payer_asked(Other) -> redirect(One, Other) ; redirect(Other, One) )
    ;   select(Total, [One, Other], [Sum]),
        mark(Total, total),
        is_sum(Sum),
        \+ mark(Sum, total)
    ->  add_fact(role(Sum, part_of, Total)),
        add_fact(mark(Total, complete))
    ;   select(Income, [One, Other], [Payment]),
        event(Income, income),
        event(Payment, payment)
    ->  forall(retract(role(Income, agent, Earner)), assertz(role(Income, patient, Earner))),
        merge_events(Income, Payment)
    ;   ( event(One, Type), event(Other, Type) ; denial(One, Type), denial(Other, Type)
        ; event(One, Type), kin_type(Type, Tie), event(Other, Alike), kin_type(Alike, Tie) )
    ->  merge_events(Other, One)
    ;   report('same_(~w, ~w): two reports of one thing have one type; an age_ or a denial needs no same_',
               [quoted(Second), quoted(First)])
    ).

% Each bounds the birth by its own day.
whole_age(Age) :- event(Age, age), forall(member(Role, [agent, amount, start]), role(Age, Role, _)).

merge_events(Other, One) :-
    % To maintain a home is to bear over half its cost, whatever share another report gives.
    forall(( permutation([One, Other], [Bare, Given]),
             event(Bare, maintenance),
             role(Given, amount, _),
             \+ role(Bare, amount, _),
             once(role(Bare, agent, _)) ),
           assertz(role(Bare, amount, written(over(50))))),
    forall(each(Role, role(Other, Role, _)), merge_role(Role, Other, One)),
    ( mark(Other, maybe) -> true ; retractall(mark(One, maybe)) ),
    forall(( mark(Other, Mark), Mark \== maybe ), add_fact(mark(One, Mark))),
    forget_event(Other),
    redirect(Other, One).

merge_role(Role, Other, One) :-
    values(One, Role, Own),
    values(Other, Role, Given),
    (   ( Own == [] ; link_role(Role) ; Own == Given, Own \= [written(_)] )
    ->  forall(member(Value, Given), add_fact(role(One, Role, Value)))
    ;   memberchk(Role, [amount, start, end]),
        Own-Given = [First]-[Second]
    ->  maplist(reports, [First, Second], [Earlier, Later]),
        append(Earlier, Later, Reports),
        retractall(role(One, Role, _)),
        assertz(role(One, Role, reports(Reports)))
    ;   \+ is_sum(One),
        ( ord_subset(Own, Given) ; ord_subset(Given, Own) )
    ->  forall(member(Value, Given), add_fact(role(One, Role, Value)))
    ;   report('~w and ~w are the same, but their ~w_ differ; give both the same, join two names \c
                with same_, or write either_ if the text disagrees',
               [quoted(Other), quoted(One), Role])
    ).

reports(Value, Reports) :- ( Value = reports(Reports) -> true ; Reports = [Value] ).

% A part takes from its whole the roles that it does not give.
link_parts :-
    forall(( role(Part, part_of, Whole), part_problem(Part, Whole, Cure) ),
           report('part_of_(~w, ~w): ~w', [quoted(Part), quoted(Whole), Cure])),
    \+ problem(_),
    forall(( whole_of(Part, Whole), \+ ( whole_of(Part, Nearer), Nearer \== Whole, inside(Nearer, Whole) ) ),
           add_part(Part, Whole)),
    forall(( has_parts(Whole), \+ part(Whole, _) ), hand_down(Whole)).

% Where all parts have one whole, part/2 gets no index on it.
add_part(Part, Whole) :-
    assertz(part(Part, Whole)),
    add_fact(has_parts(Whole)).

part_problem(Part, Whole, Cure) :-
    (   \+ ( event(Part, Type), event(Whole, WholeType), may_be_part(Type, WholeType) )
    ->  Cure = 'a deduction_ is part of a deduction_; a payment_ or income_ is part of a payment_ or \c
                income_; and a payment_ may be part of a home_cost_'
    ;   role(Whole, part_of, _),
        inside(Whole, Part)
    ->  Cure = 'a sum cannot be part of itself'
    ;   mark(Part, total),
        \+ ( mark(Whole, total), values(Whole, agent, [_, _|_]), values(Part, agent, [_]) )
    ->  Cure = 'total_ marks a whole year of income, so remove it from the part'
    ).

may_be_part(deduction, deduction).
may_be_part(payment, Type) :- memberchk(Type, [payment, income, home_cost]).
may_be_part(income, Type) :- memberchk(Type, [payment, income]).

whole_of(Part, Whole) :- role(Part, part_of, Whole).

inside(Part, Whole) :- reachable(whole_of, [Part], Wholes), memberchk(Whole, Wholes).

hand_down(Whole) :-
    event(Whole, WholeType),
    findall(Role-Value, ( role(Whole, Role, Value), values(Whole, Role, [_]) ), Roles),
    forall(( part(Part, Whole), event(Part, Type) ),
           ( forall(( member(Role-Value, Roles),
                      handed(WholeType, Type, Role, Own),
                      \+ role(Part, Own, _) ),
                    ( Own == start -> assertz(role(Part, start, written(start(Whole))))
                    ; assertz(role(Part, Own, Value)) )),
             ( has_parts(Part) -> hand_down(Part) ; true ) )).

handed(_, _, start, Role) => Role = start.
handed(home_cost, _, Given, Role) => Given = patient, Role = purpose.
handed(Type, Type, Given, Role) => memberchk(Given, [agent, patient, purpose, means]), Role = Given.
handed(income, payment, Given, Role) => memberchk(Given-Role, [agent-patient, purpose-purpose]).
handed(payment, income, Given, Role) => memberchk(Given-Role, [patient-agent, purpose-purpose]).
