% Whether the tax is the same on every reading. The search may see readings that cannot be, but misses none.

most_leaves_of_the_tax(2000).
most_leaves_kept(16).
most_refinements(300).

% Result is same(Tax), or varies(Leaves) with some parts of the box whose taxes may differ.
searched(Box, Result) :-
    most_leaves_of_the_tax(Most),
    most_leaves_kept(Kept),
    State = state(none, [], 0),
    catch((   call_nth(leaf(Tax, bounded_tax(Tax), Box, Part-[Found]), Count),
              noted(State, Part-Found, Count, Kept),
              ( arg(1, State, varies) -> Count >= Kept ; Count >= Most, nb_setarg(1, State, varies) )
          ->  true
          ;   true
          ),
          too_open,
          nb_setarg(1, State, varies)),
    State = state(Verdict, Leaves, _),
    ( Verdict == varies -> reverse(Leaves, InOrder), Result = varies(InOrder) ; Result = Verdict ).

bounded_tax(Tax) :-
    total_tax(Total),
    bounds(Total, Lo, Hi),
    ( Lo =:= Hi -> Tax = Lo ; Tax = Total ).

noted(State, Part-Tax, Count, Kept) :-
    State = state(Before, Leaves, _),
    ( number(Tax), ( Before == none ; Before == same(Tax) ) -> After = same(Tax) ; After = varies ),
    nb_setarg(1, State, After),
    ( ( Count =< Kept ; Before \== After ) -> nb_setarg(2, State, [Part-Tax|Leaves]) ; true ).

% Bounds forget how quantities move together. Smaller boxes recover that, until every box has the Tax, or one
% holds a point that has another.
refined([], _, _, Result) => Result = same.
refined([Box|Boxes], Tax, Count, Result) =>
    searched(Box, Found),
    Next is Count + 1,
    most_refinements(Most),
    (   ( Found == none ; Found == same(Tax) ; outside_constraints(Box) )
    ->  refined(Boxes, Tax, Next, Result)
    ;   new_point(likely, Box, Point),
        tax_at(Point, Other),
        Other \== Tax
    ->  Result = differs(Point)
    ;   Next < Most,
        within_allowance,
        Found = varies(Leaves),
        viewed(within(none, Box), ( suspect(Leaves, Variable), halves(Variable, [Lower, Upper]) ))
    ->  refined([[[Variable-1]-Lower|Box], [[Variable-1]-Upper|Box]|Boxes], Tax, Next, Result)
    ;   Result = unknown
    ).

outside_constraints(Box) :-
    constraint(_, Stored),
    catch(\+ \+ viewed(within(none, Box), ( current(Stored, Slack), greatest(Slack, Most), Most < 0 )),
          Ball,
          Ball == impossible).

% A pick if there is one, and else the variable that has been halved least.
suspect(Leaves, Variable) :-
    variables_in(Leaves, Variables),
    findall(Rank-v(N),
            ( member(v(N), Variables),
              key_bounds(v(N), Lo, Hi),
              Lo < Hi,
              range(N, Unit, Least, Most),
              ( Unit == pick -> Rank = 2 ; Rank is (Hi - Lo) rdiv (Most - Least) ) ),
            Ranked),
    max_member(_-Variable, Ranked).
