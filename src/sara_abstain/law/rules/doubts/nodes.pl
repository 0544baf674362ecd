% The law's named quantities, remembered so that doubts do not multiply.
%
% Within a box, a node tries every way that its own comparisons can go. If all give one result, the doubts
% that it read go no further. A sum keeps only the bounds of each term, so its terms never multiply.
% At a point, a node or a term is computed again only if it read a variable that has changed.

most_leaves_of_a_test(200).

forget_nodes :-
    trie_new(Memory),
    nb_setval(memory, Memory).

recalled(Key, Value) :- nb_getval(memory, Memory), trie_gen(Memory, Key, Value).
remember(Key, Value) :- nb_getval(memory, Memory), trie_update(Memory, Key, Value).

memo(Key, Value, Goal) :-
    nb_getval(memory, Memory),
    ( trie_lookup(Memory, Key, Found) -> Value = Found ; once(Goal), trie_update(Memory, Key, Value) ).

% Inferences, unlike seconds, are the same on every machine.
allow_inferences(Count) :-
    statistics(inferences, Now),
    Last is Now + Count,
    nb_setval(last_inference, Last).

within_allowance :-
    statistics(inferences, Now),
    nb_getval(last_inference, Last),
    Now < Last.

% Each part of Box in which Goal has one Result, by backtracking.
leaf(Result, Goal, Box, Leaf) :-
    attempt(Result, Goal, Box, Outcome),
    leaf_of(Outcome, Result, Goal, Box, Leaf).

leaf_of(result(Found), _, _, Box, Box-Found).
leaf_of(split(Normal, Parts), Result, Goal, Box, Leaf) :-
    member(Part, Parts),
    leaf(Result, Goal, [Normal-Part|Box], Leaf).

attempt(Result, Goal, Box, Outcome) :-
    ( within_allowance -> true ; throw(too_open) ),
    ( Box == [] -> Id = all ; next_id(Id) ),
    catch(( findall(Result, ( b_setval(view, within(Id, Box)), once(Goal) ), Found),
            Outcome = result(Found) ),
          Ball,
          ( ( Ball = split(_, _) ; Ball == impossible ) -> Outcome = Ball ; throw(Ball) )).

% As once/1.
node(Goal) :-
    b_getval(view, View),
    node_in(View, Goal, Found),
    Found = [Goal].

node_in(within(Id, Box), Goal, Found) =>
    test_outcome(all, [], Goal, Always),
    ( Always = result(_) -> Outcome = Always ; test_outcome(Id, Box, Goal, Outcome) ),
    ( Outcome = result(Result) -> Found = Result ; throw(Outcome) ).
node_in(at(Point, Changed, Reader), Goal, Found) =>
    memo(test_at(Point, Goal), Id-Base, ( next_id(Id), test_at(Point, Id, Goal, Base) )),
    read_through(Id, Reader),
    ( changed(Changed, Id) -> findall(Goal, once(Goal), Found) ; Found = Base ).
node_in(_, Goal, Found) =>
    findall(Goal, once(Goal), Found).

test_outcome(Id, Box, Goal, Outcome) :-
    % Two tests may each ask the other, on different readings. Until one is known, it is taken to vary.
    memo(test(Id, Goal), Outcome,
         ( remember(test(Id, Goal), too_open), attempt(Goal, Goal, Box, First),
           agreed(First, Goal, Box, Outcome) )).

% A test that varies hands its first split to whatever asked.
agreed(First, Goal, Box, Outcome), First = split(_, _) =>
    most_leaves_of_a_test(Most),
    Seen = seen(impossible),
    (   call_nth(leaf_of(First, Goal, Goal, Box, _-Found), Count),
        (   arg(1, Seen, result(Before))
        ->  ( Before \=@= Found ; Count > Most )
        ;   nb_setarg(1, Seen, result(Found)),
            fail
        )
    ->  Outcome = First
    ;   arg(1, Seen, Outcome)
    ).
agreed(First, _, _, Outcome) => Outcome = First.

test_at(Point, Id, Goal, Found) :-
    (   catch(test_outcome(all, [], Goal, Outcome), too_open, fail),
        Outcome = result(Always),
        \+ sub_term(form(_, _), Always)
    ->  Found = Always
    ;   unchanged(Point, Id, View),
        findall(Goal, ( b_setval(view, View), once(Goal) ), Found)
    ).

unchanged(Point, Reader, at(Point, None, Reader)) :- empty_assoc(None).

depends(Reader, N) :- ( Reader == none -> true ; remember(read(Reader, N), true) ).

read_through(Id, Reader) :-
    (   Reader == none
    ->  true
    ;   findall(N, recalled(read(Id, N), _), Read),
        maplist(depends(Reader), Read)
    ).

changed(Changed, Id) :-
    gen_assoc(N, Changed, _),
    recalled(read(Id, N), _),
    !.

% The sum of Value over the solutions of (Candidates, Goal). No doubt may bear on Candidates.
sum_over(Value, Candidates, Goal, Sum) :-
    b_getval(view, View),
    sum_in(View, sum(Value, Candidates, Goal), Found),
    Sum = Found.

sum_in(within(Id, Box), Sum, Total) =>
    memo(sum(Id, Sum), Total,
         ( sorted_terms(Sum, Fixed, Open),
           maplist(term_within(Box), Open, Values),
           added([Fixed|Values], Total) )).
sum_in(at(Point, Changed, Reader), Sum, Total) =>
    memo(sum_at(Point, Sum), Id-Base, ( next_id(Id), sum_at(Point, Id, Sum, Base) )),
    read_through(Id, Reader),
    distinct_values(Term, ( gen_assoc(N, Changed, _), recalled(read_by(Id, N, Term), _) ), Stale),
    foldl(term_again, Stale, Base, Total).
sum_in(_, sum(Value, Candidates, Goal), Total) =>
    sum_of(Value, ( Candidates, Goal ), Total).

% The total of the terms that no doubt changes, and the other terms.
sorted_terms(Sum, Fixed, Open) :-
    Sum = sum(Value, Candidates, Goal),
    memo(terms(Sum), Fixed-Open,
         ( findall(Found-(Value-Goal), ( surely(Candidates), term_within([], Value-Goal, Found) ), Terms),
           aggregate_all(sum(Number), ( member(Number-_, Terms), number(Number) ), Fixed),
           findall(Term, member(form(_, _)-Term, Terms), Open) )).

term_within(Box, Value-Goal, Total) :-
    findall(Part-Sum-Lo-Hi,
            leaf(Sum-Lo-Hi, ( sum_of(Value, Goal, Sum), bounds(Sum, Lo, Hi) ), Box, Part-[Sum-Lo-Hi]),
            Leaves),
    (   Leaves == []
    ->  throw(impossible)
    ;   Leaves = [_-Same-_-_|Others],
        forall(member(_-Other-_-_, Others), Other == Same)
    ->  Total = Same
    ;   aggregate_all(min(Lo), member(_-Lo-_, Leaves), Least),
        aggregate_all(max(Hi), member(_-Hi, Leaves), Most),
        findall(Own-Sum, ( member(Part-Sum-_-_, Leaves), once(append(Own, Box, Part)) ), Causes),
        hull(Value-Goal, Causes, Least, Most, Total)
    ).

hull(Quantity, Causes, Lo, Hi, Value) :-
    variant_sha1(Quantity, Id),
    variables_in(Causes, Variables),
    bounded(hull(Id, Variables, Lo, Hi), Lo, Hi, Value).

sum_at(Point, Id, Sum, Total) :-
    (   catch(sorted_terms(Sum, Fixed, Open), too_open, fail)
    ->  true
    ;   Sum = sum(Value, Candidates, Goal),
        Fixed = 0,
        findall(Value-Goal, surely(Candidates), Open)
    ),
    foldl(term_at(Point, Id), Open, Fixed, Total).

term_at(Point, Sum, Value-Goal, Before, After) :-
    next_id(Term),
    unchanged(Point, Term, View),
    viewed(View, sum_of(Value, Goal, Base)),
    remember(term(Term), term(Value, Goal, Base)),
    findall(N, recalled(read(Term, N), _), Read),
    forall(member(N, Read), ( depends(Sum, N), remember(read_by(Sum, N, Term), true) )),
    After is Before + Base.

term_again(Term, Before, After) :-
    once(recalled(term(Term), term(Value, Goal, Base))),
    sum_of(Value, Goal, Now),
    After is Before + Now - Base.

% Measure is taken of the Key-(From-To) pairs that (Candidates, Goal) gives, and must not fall as spans grow.
% It therefore lies between its values for the days that are sure and for those that are possible.
measure_spans(Pair, Candidates, Goal, Measure, Value) :-
    (   b_getval(view, within(_, Box))
    ->  findall(Leaves,
                ( surely(Candidates),
                  findall(Leaf,
                          leaf(Spans, findall(Span, ( Goal, span_bounds(Pair, Span) ), Spans), Box, Leaf),
                          Leaves) ),
                Each),
        findall(Sure, ( member(Leaves, Each), sure_span(Leaves, Sure) ), Inner),
        findall(Key-Outer,
                ( member(Leaves, Each), member(_-[Spans], Leaves), member(span(Key, _, Outer, _), Spans) ),
                Possible),
        call(Measure, Inner, Lo),
        call(Measure, Possible, Hi),
        hull(Pair-Candidates-Goal-Measure, Each, Lo, Hi, Value)
    ;   findall(Pair, ( Candidates, Goal ), Pairs),
        call(Measure, Pairs, Value)
    ).

span_bounds(Key-(From-To), span(Key, Latest-Earliest, First-Last, From-To)) :-
    bounds(From, Least, Start),
    bounds(To, End, Most),
    First is ceiling(Least), Latest is floor(Start), Earliest is ceiling(End), Last is floor(Most).

sure_span([_-[First]|Leaves], Key-Span) :-
    member(span(Key, Sure, _, _), First),
    foldl(shared_days(Key), Leaves, Sure, Span),
    Span = From-To,
    From =< To.

shared_days(Key, _-[Spans], Before, After) :-
    once(( member(span(Key, Sure, _, _), Spans), common_span(Sure, Before, After) )).
