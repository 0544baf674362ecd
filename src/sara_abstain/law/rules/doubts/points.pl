% Points: readings that give every variable a value, and meet every constraint.

% The values of a variable that are worth trying, in the order in which a reader should see them.
probes(N, Probes) :-
    range(N, Unit, Lo, Hi),
    likely(N, Likely),
    findall(Value, ( probe(Unit, N, Lo, Hi, Likely, Given), Value is Given, Lo =< Value, Value =< Hi ),
            Found),
    list_to_set(Found, Probes).

probe(money, N, Lo, Hi, Likely, Value) :-
    !,
    (   Likely == [0], Value = 0
    ;   Lo > 1r100, Value = Lo
    ;   limited(Hi), Value = Hi
    ;   member(Value, Likely)
    ;   member(Value, [100, 25000, 2 * Lo * sign(floor(Lo)), 1000000, 1]), Value > 0
    ;   breakpoint(N, Value)
    ;   Value = Lo
    ).
probe(day, N, Lo, Hi, _, Value) :-
    !,
    asked(_, Year),
    (   Hi - Lo < 4000, member(Value, [Lo, Hi])
    ;   member(Offset, [0, -1, 1, -3, -10, -30, -70]),
        date_day(Year + Offset, 7, 1, Midyear),
        Value is max(Lo, min(Hi, Midyear))
    ;   breakpoint(N, Value)
    ).
probe(Unit, N, Lo, Hi, Likely, Value) :-
    (   member(Value, Likely)
    ;   member(Value, [Lo, Hi])
    ;   Unit == fraction, member(Value, [1r100, 99r100])
    ;   breakpoint(N, Value)
    ).

% A bound that the text gave, and not one that follows from the largest amount.
limited(Hi) :- Hi < 10**9.

styled(Style, N, Value) :-
    probes(N, Probes),
    (   Style == likely
    ->  Probes = [Value|_]
    ;   Style == low
    ->  min_list(Probes, Value)
    ;   max_list(Probes, Value)
    ).

% A point in the Style, moved into the Box as far as its variables say. Fails if none is found.
new_point(Style, Box, Point) :-
    findall(N-Value,
            ( range(N, _, _, _),
              styled(Style, N, Styled),
              ( memberchk([v(N)-1]-(Lo-Hi), Box) -> Value is max(Lo, min(Hi, Styled)) ; Value = Styled ) ),
            Values),
    findall(Slack,
            ( member(Normal-(Lo-Hi), Box),
              Normal = [_, _|_],
              \+ memberchk(hull(_, _, _, _)-_, Normal),
              member(Expression, [form(0, Normal) - Lo, Hi - form(0, Normal)]),
              calculate(Expression, Slack) ),
            Assumed),
    stored_point(Values, Assumed, Point).

stored_point(Values, Assumed, Point) :-
    list_to_assoc(Values, Start),
    findall(Slack, constraint(_, Slack), Stated),
    append(Assumed, Stated, Slacks),
    mended(Slacks, none, [], 1000, Start, Mended),
    next_id(Point),
    forall(gen_assoc(N, Mended, Value), assertz(point(N, Point, Value))).

% The Point with some variables Set, and others moved as their constraints demand.
moved(Point, Set, at(Point, Changed, none)) :-
    list_to_assoc(Set, Start),
    pairs_keys(Set, Pinned),
    findall(Slack, ( member(N, Pinned), constrains(N, Id), constraint(Id, Slack) ), Slacks),
    mended(Slacks, Point, Pinned, 50, Start, Changed).

mended([], _, _, _, Values, Values).
mended([Slack|Slacks], Point, Pinned, Fuel, Before, After) :-
    viewed(at(Point, Before, none), current(Slack, Now)),
    (   Now >= 0
    ->  mended(Slacks, Point, Pinned, Fuel, Before, After)
    ;   Fuel > 0,
        Slack = form(_, Terms),
        made_up(Terms, Now, Point-Pinned, Before, Next, Moved),
        distinct_values(Id, ( member(N, Moved), constrains(N, Id) ), Woken),
        findall(Other, ( member(Id, Woken), constraint(Id, Other) ), Again),
        append(Again, Slacks, Queue),
        ( Point == none, Again = [_] -> Left = Fuel ; Left is Fuel - 1 ),
        mended(Queue, Point, Pinned, Left, Next, After)
    ).

made_up(_, Slack, _, Values, Values, []) :-
    Slack >= 0,
    !.
made_up([Key-Coefficient|Terms], Slack, Point-Pinned, Before, After, Moved) :-
    (   Key = v(N),
        \+ memberchk(N, Pinned),
        range(N, Unit, Lo, Hi),
        Unit \== pick
    ->  viewed(at(Point, Before, none), key_bounds(Key, Old, _)),
        Need is -Slack rdiv abs(Coefficient),
        ( memberchk(Unit, [day, count]) -> Distance is ceiling(Need) ; Distance = Need ),
        New is max(Lo, min(Hi, Old + sign(Coefficient) * Distance)),
        put_assoc(N, Before, New, Next),
        Left is Slack + Coefficient * (New - Old),
        Moved = [N|More]
    ;   Next = Before,
        Left = Slack,
        Moved = More
    ),
    made_up(Terms, Left, Point-Pinned, Next, After, More).

tax_at(Point, Tax) :-
    unchanged(Point, none, View),
    tax_in(View, Tax).

tax_in(View, Tax) :- findall(Total, viewed(View, node(total_tax(Total))), [Tax]).

% Between two points with different taxes lies one at which a single variable changes the tax.
turning_point(One, Other, Turning) :-
    findall(N, ( point(N, One, Value), \+ point(N, Other, Value) ), Differing),
    length(Differing, Count),
    Half is Count // 2,
    length(Taken, Half),
    append(Taken, _, Differing),
    (   Half > 0,
        findall(N-Value,
                ( range(N, _, _, _),
                  ( memberchk(N, Taken) -> point(N, Other, Value) ; point(N, One, Value) ) ),
                Values),
        stored_point(Values, [], Middle),
        forall(( point(N, Middle, Value), range(N, _, _, _) ), memberchk(N-Value, Values))
    ->  maplist(tax_at, [One, Middle], [Tax, Between]),
        ( Tax == Between -> turning_point(Middle, Other, Turning) ; turning_point(One, Middle, Turning) )
    ;   forall(( member(N, Differing), point(N, Other, Value) ), add_fact(breakpoint(N, Value))),
        Turning = One
    ).
