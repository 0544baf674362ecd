% Counts a sum and its parts once. The parts stand, and the whole keeps only what they leave of it.

:- dynamic reconciled/1, stated_sum/2.

reconcile_wholes :-
    forall(covering(Whole, Statement), adopt_parts(Whole, Statement)),
    distinct_values(Whole, ( has_parts(Whole) ; covering(Whole, _) ), Wholes),
    report_all(whole_problem(Wholes)),
    \+ problem(_),
    maplist(reconcile, Wholes).

% The sums that make this Statement in its year are its parts.
covering(Whole, cost(_, Home)) :-
    event(Whole, home_cost),
    home_of(Whole, Home).
covering(Whole, receipt(Person)) :-
    mark(Whole, complete),
    mark(Whole, total),
    role(Whole, agent, Person).

adopt_parts(Whole, Statement) :-
    forall(( once(event_span(Whole, years, First-Last)),
             each(Part, ( call(Statement, Part, Day, _), possibly(overlaps(Day, Day, First, Last)) )),
             Part \== Whole,
             \+ part(Part, Whole),
             \+ ( part(Part, Nearer), stated(Nearer, Statement), only_within(Nearer, Whole) ) ),
           (   only_within(Part, Whole),
               \+ event(Part, home_cost),
               forall(role(Part, start, Day), surely(overlaps(Day, Day, First, Last)))
           ->  add_part(Part, Whole)
           ;   has_parts(Part)
           ->  true
           ;   report('~w may lie only partly within ~w; write one sum for each person and year, \c
                       and join two reports of one sum with same_', [quoted(Part), quoted(Whole)])
           )).

only_within(Part, Whole) :-
    ( mark(Whole, total) -> forall(stated(Part, receipt(Person)), role(Whole, agent, Person)) ; true ).

whole_problem(_, '~w is part of both ~w and ~w, which may overlap further; mark one complete_, or nest them',
              [quoted(Part), quoted(One), quoted(Other)]) :-
    part(Part, One),
    keeps_remainder(One),
    part(Part, Other),
    One @< Other,
    keeps_remainder(Other).
whole_problem(Wholes, '~w has parts and several days; give it one start_', [quoted(Whole)]) :-
    member(Whole, Wholes),
    values(Whole, start, [_, _|_]).

keeps_remainder(Whole) :- \+ mark(Whole, complete), \+ mark(Whole, total).

reconcile(Whole) :-
    (   ( reconciled(Whole) ; mark(Whole, total), \+ mark(Whole, complete) )
    ->  true
    ;   assertz(reconciled(Whole)),
        findall(Part, ( part(Part, Whole), \+ mark(Part, total) ), Parts),
        forall(( member(Part, Parts), has_parts(Part) ), reconcile(Part)),
        distinct_values(Leaf, ( member(Part, Parts), leaf_sum(Part, Leaf) ), Leaves),
        amount(Whole, Amount),
        sum_of(Value, ( member(Part, Parts), ( stated_sum(Part, Value) -> true ; paid(Part, Value) ) ), Told),
        paid_in_all(Leaves, Counted),
        assertz(stated_sum(Whole, Amount)),
        Gap is Amount - Told,
        Left is Amount - Counted,
        ( follows_parts(Whole, Leaves) -> Open = true ; Open = false ),
        (   Gap \== Left,
            takes_up(Whole, Left, Leaves)
        ->  Remainder = Left
        ;   fits(Whole, Gap, Leaves)
        ->  ( Gap == Left -> Remainder = Left ; Remainder is max(0, Left) )
        ;   Remainder is max(0, Left),
            ( mark(Whole, complete) -> Difference = Left ; Difference is min(0, Left) ),
            ( checking -> dispute(Whole, Amount-Told, Leaves, Difference) ; true )
        ),
        keep(Whole, Remainder, Leaves),
        (   Gap \== Left, Open == false, mark(Whole, complete), event(Whole, home_cost)
        ->  cost_may_stand(Whole, Amount)
        ;   true
        )
    ).

% If a payment for a home was less than is stated, the home may have cost less, or someone else paid the rest.
cost_may_stand(Whole, Amount) :-
    distinct_values(Leaf, ( part(Part, Whole), leaf_sum(Part, Leaf) ), Leaves),
    paid_in_all(Leaves, Counted),
    (   surely(Amount - Counted =< 0)
    ->  true
    ;   Question = 'Is ~w still ~w, if less was paid towards it than is stated?'-[event(Whole), usd(Amount)],
        Less = '~w is what was paid towards it'-[event(Whole)],
        Stands = '~w is ~w, and someone else paid the rest'-[event(Whole), usd(Amount)],
        add_choice(conflict(maintenance), [Whole], Question, [Less, Stands], Pick),
        Rest is Pick * max(0, Amount - Counted),
        set_amount(Whole, Rest)
    ).

% The events that carry a part's money.
leaf_sum(Part, Leaf) :-
    (   has_parts(Part)
    ->  (   keeps_remainder(Part), amount(Part, Left), Left \== 0, Leaf = Part
        ;   part(Below, Part), leaf_sum(Below, Leaf)
        )
    ;   Leaf = Part
    ).

% A sum is paid on each of its days.
times_paid(Event, Times) :-
    aggregate_all(count, role(Event, start, _), Days),
    Times is max(1, Days).

paid(Event, Value) :-
    amount(Event, Amount),
    times_paid(Event, Times),
    Value is Amount * Times.

paid_in_all(Events, Sum) :- sum_of(Value, ( member(Event, Events), paid(Event, Value) ), Sum).

add_to(Event, Extra) :-
    times_paid(Event, Times),
    amount(Event, Before),
    After is Before + Extra rdiv Times,
    set_amount(Event, After).

set_amount(Event, Amount) :-
    retractall(amount(Event, _)),
    assertz(amount(Event, Amount)).

fits(Whole, Gap, Leaves) :-
    takes_up(Whole, Gap, Leaves),
    !.
fits(Whole, Gap, _) :-
    \+ mark(Whole, complete),
    !,
    ( surely(Gap >= 0) -> true ; firm(Gap), constrain(0, Gap) ).
fits(Whole, _, Leaves) :-
    follows_parts(Whole, Leaves),
    !,
    paid_in_all(Leaves, Sum),
    retractall(stated_sum(Whole, _)),
    assertz(stated_sum(Whole, Sum)).
% One open part is written as what the others leave, so that the parts cancel wherever they are added up.
fits(_, Gap, Leaves) :-
    firm(Gap),
    may_equal(Gap, 0),
    constrain_equal(Gap, 0),
    current(Gap, Open),
    (   Open = form(_, _),
        member(Leaf, Leaves),
        amount(Leaf, Stored),
        current(Stored, Amount),
        Amount = form(_, _)
    ->  least(Amount, Least),
        add_to(Leaf, Open),
        amount(Leaf, Rest),
        ignore(constrain(Least, Rest))
    ;   true
    ).

% A whole with no figure says nothing against its parts. Nor does a home's cost whose range holds them all.
follows_parts(Whole, Leaves) :-
    amount(Whole, form(0, [v(N)-1])),
    range(N, _, Lo, Hi),
    paid_in_all(Leaves, Sum),
    \+ firm(Sum),
    (   Lo == 1r100, largest_amount(Hi)
    ->  true
    ;   event(Whole, home_cost), \+ constrains(N, _), bounds(Sum, Least, Most), Lo =< Least, Most =< Hi
    ).

% Whichever reports are right, an open part with room enough is what the others leave, or no more than that.
takes_up(Whole, Gap, Leaves) :-
    \+ firm(Gap),
    member(Leaf, Leaves),
    amount(Leaf, form(0, [v(N)-1])),
    range(N, money, Lo, Hi),
    \+ constrains(N, _),
    calculate(Gap + form(0, [v(N)-1]), Rest),
    \+ sub_term(v(N), Rest),
    bounds(Rest, Least, Most),
    Lo =< Least,
    (   mark(Whole, complete)
    ->  Most =< Hi,
        constrain_equal(Gap, 0),
        set_amount(Leaf, Rest)
    ;   constrain(0, Gap)
    ),
    !.

keep(Whole, Remainder, Leaves) :-
    (   mark(Whole, total)
    ->  paid_in_all(Leaves, Sum),
        set_amount(Whole, Sum)
    ;   ( mark(Whole, complete) -> Amount = 0 ; current(Remainder, Amount) ),
        set_amount(Whole, Amount),
        (   Amount == 0
        ->  ( event(Whole, home_cost) -> true ; drop_statements(Whole) )
        ;   event(Whole, payment),
            \+ ( payee(Whole, _) ; home_of(Whole, _) )
        ->  report('~w may exceed its parts, and names no payee for the rest; add a patient_, or complete_',
                   [quoted(Whole)])
        ;   true
        )
    ).

% If the whole is right, the difference may lie with any of the parts that the law tells apart, or with
% several.
dispute(Whole, Amount-Told, Leaves, Difference) :-
    map_list_to_pairs(sum_class, Leaves, Keyed),
    grouped(Keyed, Groups),
    pairs_values(Groups, Classes),
    new_pick([parts, whole], Pick),
    Pick = form(_, [v(N)-_]),
    Extra is Pick * Difference,
    Right = '~w is ~w'-[event(Whole), usd(Amount)],
    (   Classes = [[Leaf|_]]
    ->  add_to(Leaf, Extra),
        Readings = [Right-[N-1]]
    ;   Classes == []
    ->  report('complete_(~w) has no parts; write them, or remove it', [quoted(Whole)]),
        Readings = []
    ;   maplist(class_part(Right, N, Difference), Classes, Parts, Own),
        added(Parts, Spread),
        ignore(constrain_equal(Spread, Extra)),
        % One class alone may be too small to bear it.
        (   number(Difference), member(Part, Parts), may_equal(Part, Difference)
        ->  Readings = Own
        ;   append(Own, [Right-[N-1]], Readings)
        )
    ),
    ( mark(Whole, total) -> Kind = income ; event(Whole, home_cost) -> Kind = maintenance ; Kind = parts ),
    findall(Part, part(Part, Whole), Events),
    Question = 'Is ~w ~w, as stated, or ~w, which its parts come to?'-[event(Whole), usd(Amount), usd(Told)],
    Added = '~w is ~w, the sum of its parts'-[event(Whole), usd(Told)],
    assertz(doubt(conflict(Kind), [Whole|Events], readings(Question, [Added-[N-0]|Readings]))).

class_part(Right, Pick, Difference, Leaves, Part, Text-Set) :-
    Leaves = [Leaf|_],
    paid_in_all(Leaves, Sum),
    greatest(Sum, Most),
    bounds(Difference, Least, Greatest),
    Lo is max(-Most, min(0, Least)),
    Hi is max(0, Greatest),
    new_variable(money, Lo, Hi, [0], Part),
    add_to(Leaf, Part),
    ( Hi > 0 -> All = Hi ; All = Lo ),
    ( Part = form(_, [v(N)-_]) -> Set = [Pick-1, N-All] ; Set = [Pick-1] ),
    Text = '~w, and the difference lies with ~w'-[text(Right), event(Leaf)].

sum_class(Event, class(Statements, Means, Years, Excepted, Own)) :-
    distinct_values(Statement, stated(Event, Statement), Statements),
    distinct_values(Role-Meaning, meaning(Event, Role, Meaning), Means),
    distinct_values(Year, ( role(Event, start, Day), calculate(year_first(Day), Year) ), Years),
    findall(Service,
            ( pay_for(Employer, Worker, Service, Event, Day, _),
              once(excepted(Event, job(Service, Employer, Worker, Day))) ),
            Excepted),
    findall(Event, ( cut_if(Event, _, _, _, _) ; plan_of(Event, _) ), Own).
