% Doubts whose readings each set some statements aside. Nothing is removed: holds/4 asks which reading is in
% force when it meets such a statement, so a doubt that no rule meets costs nothing.

:- dynamic cut_if/5, rests_on/3.

% Each reading is reading(Text, Edits).
add_edits(Kind, Events, Question, Readings) :-
    maplist(arg(1), Readings, Texts),
    add_choice(Kind, Events, Question, Texts, Pick),
    forall(( nth0(Index, Readings, reading(_, Own)), member(Edit, Own) ), add_edit(Edit, Pick-Index)).

% Question is a phrase, or `which` to ask between the readings.
add_choice(Kind, Events, Question, Texts, Pick) :-
    new_pick(Texts, Pick),
    Pick = form(_, [v(N)-_]),
    findall(Text-[N-Index], nth0(Index, Texts, Text), Readings),
    ( Question == which -> Asked = 'Which is right: ~w?'-[alternatives(Texts)] ; Asked = Question ),
    assertz(doubt(Kind, Events, readings(Asked, Readings))).

% An unbound Statement, Event or Span means all of them. for(Events) names the side that a reading keeps.
add_edit(cut(Statement, Event, Span), Pick-Index) =>
    (   var(Event)
    ->  distinct_values(Event, call(Statement, Event, _, _), Events)
    ;   Events = [Event]
    ),
    ( var(Span) -> Days = all ; Days = Span ),
    forall(member(Cut, Events), assertz(cut_if(Cut, Statement, Days, Pick, Index))).
add_edit(cut(Statement, Span), Reading) => add_edit(cut(Statement, _, Span), Reading).
add_edit(for(Events), Pick-Index) => assertz(rests_on(Pick, Index, Events)).
add_edit(drop(Event), Reading) => add_edit(cut(_, Event, _), Reading).
add_edit(keep_day(Statement, Day), Reading) =>
    forall(( copy_term(Statement, Each), call(Each, Event, From, _), From \== Day ),
           add_edit(cut(Each, Event, from(From)), Reading)).
add_edit(add(Statement, Event, Span), Pick-Index) =>
    add_statement(Statement, Event, Span),
    greatest(Pick, Last),
    forall(( between(0, Last, Other), Other \== Index ), add_edit(cut(Statement, Event, _), Pick-Other)).

% What is left of a stored span in the present view. Conflicts are found in the statements as they were made.
standing(Statement, Event, StoredFrom-StoredTo, Span) :-
    b_getval(view, View),
    (   atom(View)
    ->  Cuts = []
    ;   findall(cut(Days, Pick, Index), cut_if(Event, Statement, Days, Pick, Index), Cuts)
    ),
    current(StoredFrom, From),
    current(StoredTo, To),
    foldl(after_cut(StoredFrom), Cuts, From-To, Span),
    Span = First-Last,
    decided(First =< Last).

outside(From-To, First-_, From-Before) :-
    calculate(min(To, First - 1), Before).
outside(From-To, _-Last, After-To) :-
    calculate(max(From, Last + 1), After).

after_cut(Stored, cut(Days, Pick, Index), Span, Left) :-
    (   ( Days = from(Day) -> Day == Stored ; true ),
        in_force(Pick, Index)
    ->  Days = First-Last,
        maplist(current, [First, Last], [From, To]),
        outside(Span, From-To, Left)
    ;   Left = Span
    ).

% A side that an earlier doubt has dropped sets nothing aside, or two doubts could drop both sides.
in_force(Pick, Index) :-
    current(Pick, Picked),
    decided(Picked =:= Index),
    \+ ( rests_on(Pick, Index, [Event|Events]), maplist(dropped_before(Pick), [Event|Events]) ).

dropped_before(Pick, Event) :-
    cut_if(Event, Statement, all, Earlier, Index),
    var(Statement),
    Earlier @< Pick,
    in_force(Earlier, Index).
