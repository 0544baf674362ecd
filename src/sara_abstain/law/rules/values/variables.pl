% What the facts leave open, as variables with bounds, and the constraints that tie them together.
%
% The global `view` says how they are seen:
%   surely, possibly            all at once; an open comparison fails, or succeeds
%   within(Id, Box)             within a box, a list of Normal-(Lo-Hi); an open comparison splits it
%   at(Point, Changed, Reader)  each has one value: that in Changed, or else that of the stored Point

:- dynamic range/4, likely/2, breakpoint/2, constraint/2, constrains/2, sum_limit/3, point/3.

largest_amount(1000000000000).

viewed(View, Goal) :-
    b_getval(view, Before),
    b_setval(view, View),
    call(Goal),
    b_setval(view, Before).

surely(Goal) :- viewed(surely, Goal).
possibly(Goal) :- viewed(possibly, Goal).

next_id(Id) :- flag(sara_law_id, Id, Id + 1).

% Unit is pick, day, count, money or fraction. Likely values are tried, and shown, before others.
new_variable(Unit, Lo, Hi, Likely, Value) :-
    next_id(N),
    assertz(range(N, Unit, Lo, Hi)),
    assertz(likely(N, Likely)),
    bounded(v(N), Lo, Hi, Value).

% Which of some readings holds, counted from 0.
new_pick(Readings, Pick) :-
    length(Readings, Count),
    Last is Count - 1,
    new_variable(pick, 0, Last, [0], Pick).

step(N, Step) :- range(N, Unit, _, _), unit_step(Unit, Step).

unit_step(money, Step) => Step = 1r100.
unit_step(fraction, Step) => finest_step(Step).
unit_step(_, Step) => Step = 1.

finest_step(1r1000000000000000000000000).

halves(v(N), [Lo-Middle, Next-Hi]) :-
    key_bounds(v(N), Lo, Hi),
    step(N, Step),
    Middle is max(Lo, floor((Lo + Hi) rdiv (2 * Step)) * Step),
    Next is min(Hi, Middle + Step).

key_bounds(Key, Lo, Hi) :-
    b_getval(view, View),
    (   View = at(Point, Changed, Reader)
    ->  Key = v(N),
        ( get_assoc(N, Changed, Lo) -> true ; point(N, Point, Lo) -> true ),
        Hi = Lo,
        depends(Reader, N)
    ;   View = within(_, Box),
        memberchk([Key-1]-Assumed, Box)
    ->  Assumed = Lo-Hi
    ;   Key = v(N)
    ->  range(N, _, Lo, Hi)
    ;   ( Key = derived(_, Lo, Hi) -> true ; Key = hull(_, _, Lo, Hi) )
    ).

known_of_sum(Normal, Bounds) :-
    b_getval(view, within(_, Box)),
    (   memberchk(Normal-Bounds, Box)
    ;   term_hash(Normal, Hash),
        sum_limit(Hash, Normal, Bounds)
    ).

% From now on, Small =< Large. Fails if that cannot be.
constrain(Small, Large) :-
    calculate(Large - Small, Stored),
    current(Stored, Slack),
    bounds(Slack, Lo, Hi),
    Hi >= 0,
    (   Lo >= 0
    ->  true
    ;   Slack = form(_, Terms),
        forall(( member(derived(Operation, _, _)-_, Terms), each(N, sub_term(v(N), Operation)) ),
               trim(N, Slack)),
        % A point is mended by moving a variable of the sum itself. To forget a constraint only adds readings.
        (   member(v(Movable)-_, Terms),
            \+ range(Movable, pick, _, _)
        ->  next_id(Id),
            assertz(constraint(Id, Slack)),
            forall(each(N, sub_term(v(N), Terms)), assertz(constrains(N, Id))),
            narrow([Id], 1000)
        ;   true
        )
    ).

% Cuts from both ends of a range of days, or of a count, what would leave the Slack below zero.
trim(N, Slack) :-
    (   range(N, Unit, Lo, Hi),
        memberchk(Unit, [day, count]),
        first_fit(N, Slack, Lo, Hi, Least),
        first_fit(N, Slack, Hi, Least, Most)
    ->  retractall(range(N, _, _, _)),
        assertz(range(N, Unit, Least, Most))
    ;   true
    ).

first_fit(N, Slack, From, To, Fit) :-
    msort([From, To], [Lo, Hi]),
    catch(\+ \+ viewed(within(none, [[v(N)-1]-(Lo-Hi)]),
                       ( current(Slack, Now), greatest(Now, Most), Most >= 0 )),
          split(_, _),
          true),
    (   From == To
    ->  Fit = From
    ;   Middle is From + (To - From) // 2,
        Next is Middle + sign(To - From),
        ( first_fit(N, Slack, From, Middle, Fit) -> true ; first_fit(N, Slack, Next, To, Fit) )
    ).

constrain_equal(One, Other) :-
    constrain(One, Other),
    constrain(Other, One).

may_equal(One, Other) :- possibly(decided(One =:= Other)).

% Bounds that are left too wide are still true, so this may stop at any time.
narrow([Id|Queue], Fuel), Fuel > 0 =>
    constraint(Id, Stored),
    current(Stored, Slack),
    greatest(Slack, Most),
    (   Most < 0
    ->  report_impossible_bounds
    ;   findall(Other,
                ( Slack = form(_, Terms),
                  member(v(N)-Coefficient, Terms),
                  narrowed(N, Coefficient, Most),
                  constrains(N, Other),
                  Other \== Id ),
                Woken),
        append(Woken, Queue, Next),
        Left is Fuel - 1,
        narrow(Next, Left)
    ).
narrow(_, _) => true.

report_impossible_bounds :-
    report('the bounds on the amounts and dates cannot all hold; check each against the text', []).

narrowed(N, Coefficient, Slack) :-
    range(N, Unit, Lo, Hi),
    Unit \== pick,
    Reach is Slack rdiv abs(Coefficient),
    ( memberchk(Unit, [day, count]) -> Width is floor(Reach) ; Width = Reach ),
    Width < Hi - Lo,
    ( Coefficient > 0 -> Least is Hi - Width, Most = Hi ; Least = Lo, Most is Lo + Width ),
    retract(range(N, Unit, Lo, Hi)),
    assertz(range(N, Unit, Least, Most)).

% Lets a search know each constraint on a sum of several variables.
index_constraints :-
    forall(( constraint(_, Stored), current(Stored, form(Constant, Terms)), Terms = [_, _|_] ),
           ( normal(Terms, Lead, Normal),
             normal_bounds(Normal, Lo, Hi),
             Point is -Constant rdiv Lead,
             ( Lead > 0 -> Bounds = Point-Hi ; Bounds = Lo-Point ),
             term_hash(Normal, Hash),
             assertz(sum_limit(Hash, Normal, Bounds)) )).

% Claims are Value-Source pairs about one thing. If all can hold, they narrow each other and one is kept.
% Otherwise those are kept that are no mere bound on another.
agreeing(Claims, Kept) :-
    partition(firm_claim, Claims, Firm, Contested),
    (   \+ memberchk(form(_, _)-_, Firm)
    ->  Kept = Claims
    ;   sorted_by(claim_width, Firm, Ordered),
        (   Contested == [],
            forall(( member(One-_, Firm), member(Other-_, Firm) ), may_equal(One, Other)),
            Ordered = [Narrowest-Source|Wider],
            forall(member(Value-_, Wider), constrain_equal(Value, Narrowest))
        ->  Kept = [Narrowest-Source]
        ;   exclude(bounds_another(Ordered, Contested), Claims, Kept)
        )
    ).

firm_claim(Value-_) :- firm(Value).

claim_width(Value-_, Width) :- bounds(Value, Lo, Hi), Width is Hi - Lo.

bounds_another(Ordered, Contested, Claim) :-
    Claim = Value-_,
    Value = form(_, _),
    once(append(Narrower, [Claim|_], Ordered)),
    ( member(Other-_, Narrower) ; member(Other-_, Contested) ),
    may_equal(Value, Other),
    bounds(Value, Lo, Hi),
    bounds(Other, Least, Most),
    Lo =< Least,
    Most =< Hi,
    !.
