% Statements bound each other's open values. What can be made to fit is no conflict.

narrow_values :-
    \+ range(_, _, _, _),
    !.
narrow_values :-
    forall(each(Person, born(Person, stated, _, _, _)), narrow_day(born(Person, stated))),
    forall(each(Person, dead(Person, _, _, _)), narrow_day(dead(Person))),
    forall(in_order(Earlier, Later), ignore(no_later(Earlier, Later))),
    forall(( denial(Denial, Type), \+ mark(Denial, maybe) ), narrow_by_denial(Denial, Type)),
    asked(_, Asked),
    forall(( test_year(Asked, Year), each(Group, during(Year, total(Group))) ), narrow_totals(Group, Year)),
    forall(( test_year(Asked, Year),
             each(Group, ( during(Year, total(Group)) ; during(Year, in_total(Person)), Group = [Person] )) ),
           narrow_parts(Group, Year)),
    forall(each(Home, during(Asked, upkeep(_, Home))), narrow_shares(Home, Asked)).

% No other doubt may set its statements aside.
unchallenged(Event) :- \+ cut_if(Event, _, _, _, _).

narrow_day(Statement) :-
    findall(Day-Event, ( call(Statement, Event, Day, _), unchallenged(Event) ), Claims),
    agreeing(Claims, Kept),
    forall(( member(Day-Event, Claims), \+ memberchk(Day-Event, Kept) ),
           ( statement_clause(Statement, Event, Day, _, Clause), retractall(Clause) )).

sole_day(Statement, Day) :-
    findall(From-Event, call(Statement, Event, From, _), [Day-Event]),
    unchallenged(Event).

in_order(Earlier, Later) :-
    age_and_birth(Age, Born),
    role(Age, start, Day),
    role(Age, amount, Years),
    bounds(Born, Earliest, Latest),
    days_aged(Earliest-Latest, Years, First-Last),
    member(Earlier-Later, [First-Day, Day-Last]).
in_order(Born, Later) :-
    each(Person, born(Person, stated, _, _, _)),
    sole_day(born(Person, stated), Born),
    ( sole_day(dead(Person), Later) ; born(Person, inferred, Tie, Later, _), unchallenged(Tie) ).
in_order(Wedding, Later) :-
    marriage(One, Other, Marriage, Wedding, _),
    event(Marriage, marriage),
    unchallenged(Marriage),
    (   member(Spouse, [One, Other]),
        sole_day(dead(Spouse), Later),
        \+ denial(_, death)
    ;   decree(Marriage, Decree, Later, _),
        role(Decree, patient, Marriage),
        unchallenged(Decree)
    ).
in_order(Filed, Died) :-
    joint(One, Other, Return, Filed, _),
    role(Return, start, _),
    undenied(Return, joint_return),
    \+ ( denial(_, death) ; event(_, separate_return) ),
    member(Spouse, [One, Other]),
    sole_day(dead(Spouse), Died).
in_order(Divorced, Remarried) :-
    decree(Marriage, Decree, Divorced, _),
    role(Decree, patient, Marriage),
    unchallenged(Decree),
    \+ ( decree(Marriage, Rival, _, _), Rival \== Decree ; denial(_, legal_separation) ),
    marriage_of(Person, Former, Marriage, Wedding, _),
    marriage_of(Person, Spouse, Next, Remarried, _),
    Spouse \== Former,
    Wedding < Remarried,
    event(Next, marriage),
    \+ ( marriage_of(Person, Spouse, Again, _, _), Again \== Next ),
    undenied(Next, marriage).
% A stay that can only precede another ends by the day of the move.
in_order(Left, Arrived) :-
    lives(Person, Home, One, From, Left),
    lives(Person, Elsewhere, Other, Arrived, To),
    Home \== Elsewhere,
    \+ maplist(number, [Left, Arrived]),
    From < To,
    forall(member(Stay, [One, Other]), ( role(Stay, patient, _), undenied(Stay, residence) )).
% A descendant is younger.
in_order(Elder, Eve) :-
    each(Person, born(Person, stated, _, _, _)),
    sole_day(born(Person, stated), Born),
    reachable(sure_parent, [Person], Line),
    member(Ancestor, Line),
    Ancestor \== Person,
    sole_day(born(Ancestor, stated), Elder),
    Eve is Born - 1.
% The day of an age may have narrowed since it bounded the birth.
in_order(Earlier, Later) :-
    age_and_birth(Age, Born),
    birth_days(Age, First-Last),
    member(Earlier-Later, [First-Born, Born-Last]).

age_and_birth(Age, Born) :-
    event(Age, age),
    unchallenged(Age),
    role(Age, agent, Person),
    sole_day(born(Person, stated), Born).

sure_parent(Child, Parent) :-
    parent(Parent, Child, Tie, _, _),
    unchallenged(Tie),
    \+ ( denial(_, Type), kin_type(Type, _) ).

% Conflicts with denials are found later.
undenied(Event, Type) :-
    unchallenged(Event),
    \+ ( denial(Denial, Type), denial_span(Denial, Type, Span), clash(Type, Denial, Span, _, Event, []) ).

% A denial that nothing contradicts keeps each statement to the one side of it on which that can lie.
narrow_by_denial(Denial, Type) :-
    findall(Event-Ways,
            ( denial_span(Denial, Type, Span), clash(Type, Denial, Span, _, Event, Ways) ),
            Clashes),
    (   memberchk(_-[], Clashes)
    ->  true
    ;   forall(( member(Event-[Earlier-Later], Clashes), unchallenged(Event) ),
               ( Next is Earlier + 1, ignore(no_later(Next, Later)) ))
    ).

narrow_totals(Group, Year) :-
    findall(Amount-Event,
            ( during(Year, total(Group), Event), unchallenged(Event), amount_of(Event, Amount) ), Claims),
    agreeing(Claims, Kept),
    forall(( member(Amount-Event, Claims), Amount = form(_, _), \+ memberchk(_-Event, Kept) ),
           drop_statements(Event)).

% Where totals are in conflict, open sums still fit in the greatest.
narrow_parts(Group, Year) :-
    distinct_values(Total, ( stated_total(Group, Year, Event, Total), unchallenged(Event) ), Totals),
    (   Totals \== [],
        income_parts(Group, Year, Parts)
    ->  (   Totals = [Total],
            firm(Total)
        ->  ignore(( no_later(Parts, Total), all_known(Group, Year), no_later(Total, Parts) ))
        ;   aggregate_all(max(Hi), ( stated_total(Group, Year, _, Any), greatest(Any, Hi) ), Most),
            ignore(no_later(Parts, Most))
        )
    ;   true
    ).

narrow_shares(Home, Year) :-
    forall(( stated_share(Home, Year, One, Payers, Share, Span),
             stated_share(Home, Year, Other, Others, OtherShare, OtherSpan),
             One @< Other,
             maplist(unchallenged, [One, Other]),
             common_span(Span, OtherSpan, _) ),
           (   Payers == Others
           ->  ignore(( may_equal(Share, OtherShare), no_later(Share, OtherShare),
                        no_later(OtherShare, Share) ))
           ;   ord_disjoint(Payers, Others)
           ->  Both is Share + OtherShare,
               ignore(no_later(Both, 100))
           ;   true
           )).

stated_share(Home, Year, Event, Payers, Share, Span) :-
    each(Event-Home-Span, span_in(Year, upkeep(_, Home), Event, Span)),
    amount_of(Event, Share),
    values(Event, agent, Payers).
