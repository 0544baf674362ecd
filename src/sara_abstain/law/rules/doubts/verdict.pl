% The tax, if the search proves it the same on every reading. Otherwise the doubts that are seen to change it:
% every tax that is shown is that of a whole, consistent reading.
%
% doubt(Kind, Events, Shape). Kind is conflict(Name), missing(Name), or error(Format) for what a transcriber
% can settle. Shape is readings(Question, Readings), each a Text-Set that sets some variables, or
% value(Question, Text, Shown, Value, Variables), where Text holds Shown, which stands for Value.

:- dynamic doubt/3.

most_inferences(30000000).
most_readings_shown(6).
most_notes(40).

verdict(Prove, Verdict) :-
    \+ range(_, _, _, _),
    !,
    answer(Prove, Verdict).
verdict(Prove, Verdict) :-
    index_constraints,
    forget_nodes,
    most_inferences(Most),
    allow_inferences(Most),
    searched([], Result),
    (   once(( member(Style, [likely, low, high]), new_point(Style, [], Likely) ))
    ->  material(Result, Likely, Findings),
        (   Findings == []
        ->  unchanged(Likely, none, View),
            viewed(View, answer(Prove, Verdict))
        ;   Verdict = undetermined(Findings)
        )
    ;   report_impossible_bounds,
        fail
    ).

material(same(_), _, []) :-
    !.
material(Result, Likely, Findings) :-
    findall(doubt(Kind, Events, Shape), doubt(Kind, Events, Shape), Doubts),
    findall(Style-Box,
            (   member(Style, [low, high]), Box = []
            ;   Result = varies(Leaves), member(Box-_, Leaves), Box \== [], Style = likely
            ),
            Plans),
    witnessed([at(Likely)|Plans], Likely, Doubts, Found),
    (   Found \== []
    ->  Findings = Found
    ;   other_tax(Likely, Other),
        (   Other == same
        ->  Findings = []
        ;   Other = differs(Point),
            turning_point(Likely, Point, Turning),
            witnessed([at(Turning), at(Point)], Likely, Doubts, Findings),
            Findings \== []
        )
    ->  true
    ;   report('too many open points bear on each other to tell whether they change the tax; \c
                give the exact amounts and dates that the text gives', []),
        fail
    ).

other_tax(Likely, Other) :-
    tax_at(Likely, Tax),
    (   each(Point, point(_, Point, _)),
        \+ tax_at(Point, Tax)
    ->  Other = differs(Point)
    ;   refined([[]], Tax, 0, Other)
    ).

% Each doubt is tried at one point after another, since some matter only together with others.
witnessed([Plan|Plans], Likely, Doubts, Findings), Doubts \== [] =>
    (   ( Plan = at(Point) -> true ; within_allowance, Plan = Style-Box, new_point(Style, Box, Point) )
    ->  maplist(tried(Point, Likely), Doubts, Tried),
        partition(subsumes_term(doubt(_, _, _)), Tried, Left, Found)
    ;   Left = Doubts,
        Found = []
    ),
    append(Found, Later, Findings),
    witnessed(Plans, Likely, Left, Later).
witnessed(_, _, _, Findings) => Findings = [].

tried(Point, Likely, Doubt, Tried) :-
    Doubt = doubt(Kind, Events, Shape),
    (   differing(Shape, Point, Taxed)
    ->  ( Point == Likely -> Format = '~w' ; Format = '~w, and other open points go a certain way' ),
        findall((Format-[text(Text)])-Tax, member(Text-Tax, Taxed), Shown),
        arg(1, Shape, Question),
        finding(Kind, Events, Question, Shown, Tried)
    ;   Tried = Doubt
    ).

differing(readings(_, Readings), Point, Shown) :-
    findall(Text-Tax, ( member(Text-Set, Readings), moved(Point, Set, View), tax_in(View, Tax) ), Taxed),
    sort(2, @<, Taxed, Distinct),
    Distinct = [_, _|_],
    most_readings_shown(Most),
    (   length(Taxed, Count),
        Count =< Most
    ->  Shown = Taxed
    ;   Taxed = [First|_],
        Distinct = [Lowest|_],
        last(Distinct, Highest),
        list_to_set([First, Lowest, Highest], Shown)
    ).
differing(value(_, Text, Shown, Value, Variables), Point, [First-Tax, Second-Other]) :-
    findall(Set, trial(Variables, Set), Trials),
    once(( append(_, [Set|Rest], Trials), moved(Point, Set, View) )),
    tax_in(View, Tax),
    member(Next, Rest),
    moved(Point, Next, OtherView),
    tax_in(OtherView, Other),
    Other \== Tax,
    !,
    maplist(worded(Text, Shown, Value), [View, OtherView], [First, Second]).

trial(Variables, Set) :-
    Variables = [_, _|_],
    member(Style, [low, high]),
    findall(N-Value, ( member(v(N), Variables), styled(Style, N, Value) ), Set).
trial(Variables, [N-Value]) :-
    member(v(N), Variables),
    probes(N, Probes),
    member(Value, Probes).

worded(Text, Shown, Value, View, Worded) :-
    viewed(View, current(Value, Number)),
    copy_term(Shown-Text, Number-Worded).

answer(false, answer(Tax, none)) :-
    total_tax(Tax).
answer(true, answer(Tax, Proof)) :-
    once(traced(total_tax(Tax), Steps, [])),
    findall(step('', Text, none, Events), note(Text, Events), Notes),
    harmless_notes(Harmless),
    append([Steps, Notes, Harmless], All),
    surely(proof_json(Tax, All, Proof)).

harmless_notes([]) :-
    \+ doubt(_, _, _),
    !.
harmless_notes(Notes) :-
    findall(Person, payer_asked(Person), People),
    reachable(linked, People, Nodes),
    pairs_keys_values(Pairs, Nodes, Nodes),
    list_to_assoc(Pairs, Near),
    findall(step('', Text, none, Events),
            ( open_point(Events, Shape),
              once(( member(Event, Events), get_assoc(Event, Near, _) )),
              harmless_text(Shape, Text) ),
            All),
    most_notes(Most),
    abridged(All, Most, '~w more open points leave the tax unchanged', Notes).

% A denial of dependents that cites nothing else is simply true, and an age is no doubt.
open_point(Events, Shape) :-
    doubt(Kind, Events, Shape),
    \+ ( Kind == conflict(dependents), Events = [_] ),
    \+ ( Kind = missing(_), Events = [Own], ( denial(Own, _) ; event(Own, age) ) ).

% A doubt among strangers is not worth a note.
linked(Node, Next) :-
    member(Role, [agent, patient, beneficiary, purpose, means]),
    either_way(Role, Node, Next).

harmless_text(Shape, Format-[sentence(Question), text(Assumed)]) :-
    Format = '~w No answer changes the tax. The steps assume that ~w',
    b_getval(view, View),
    (   Shape = value(Question, Text, Shown, Value, _)
    ->  surely(current(Value, form(_, _))),
        worded(Text, Shown, Value, View, Assumed)
    ;   Shape = readings(Question, Readings),
        member(Assumed-Set, Readings),
        forall(member(N-Number, Set), key_bounds(v(N), Number, _))
    ->  true
    ).
