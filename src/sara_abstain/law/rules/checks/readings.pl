% Computes the tax under every combination of readings. A defect matters if some two combinations differ in
% it alone and give different taxes, so defects that matter only together are found too.

most_combinations(4096).

verdict(Check, Prove, Verdict) :-
    findall(defect(Kind, Events, Readings), defect(Check, Kind, Events, Readings), Found),
    connected_defects(Found, Defects),
    deciding_defects(Defects, Deciding, Idle),
    (   Deciding == []
    ->  findall(Reading, ( member(Defect, Idle), standing_reading(Defect, Reading) ), Readings),
        answer(Prove, Readings, Idle, Verdict)
    ;   findall(finding(Kind, Events, Shown), shown_defect(Deciding, Idle, Kind, Events, Shown), Findings),
        Verdict = undetermined(Findings)
    ).

answer(false, Readings, _, answer(Tax)) :-
    under(Readings, total_tax(Tax)).
answer(true, Readings, Idle, answer(Tax, All)) :-
    under(Readings, traced(total_tax(Tax), Steps, [])),
    findall(Note, proof_note(Idle, Note), Notes),
    append(Steps, Notes, All).

defect(true, conflict(Kind), Events, Readings) :-
    conflict(Kind, Events, Readings).
defect(_, Kind, Events, Readings) :-
    gap(Kind, Events, Readings).

% A defect among strangers cannot reach the taxpayer, and would only multiply the combinations.
connected_defects([], []) :-
    !.
connected_defects(Defects, Connected) :-
    asked(Taxpayer, _),
    reachable(linked, [Taxpayer], Nodes),
    include(touches(Nodes), Defects, Connected).

linked(Node, Next) :-
    member(Role, [agent, patient, beneficiary, purpose, means]),
    ( role(Node, Role, Next) ; role(Next, Role, Node) ).

touches(Nodes, defect(_, Events, _)) :-
    member(Event, Events),
    memberchk(Event, Nodes),
    !.

deciding_defects([], [], []) :-
    !.
deciding_defects(Defects, Deciding, Idle) :-
    within_limit(Defects),
    findall(Picks-Tax,
            ( maplist(pick, Defects, Picks, Readings), under(Readings, total_tax(Tax)) ),
            Taxes),
    findall(Defect, ( nth1(Index, Defects, Defect), changes_tax(Index, Taxes) ), Deciding),
    findall(Defect, ( nth1(Index, Defects, Defect), \+ changes_tax(Index, Taxes) ), Idle).

within_limit(Defects) :-
    foldl(times_readings, Defects, 1, Count),
    most_combinations(Most),
    (   Count =< Most
    ->  true
    ;   report('the conflicts and gaps in the facts allow over ~w readings; settle some of them', [Most]),
        fail
    ).

times_readings(defect(_, _, Readings), Before, After) :-
    length(Readings, Count),
    After is Before * Count.

pick(defect(_, _, Readings), Pick, Reading) :-
    nth1(Pick, Readings, Reading).

changes_tax(Index, Taxes) :-
    distinct_values(Others-Tax, ( member(Picks-Tax, Taxes), nth1(Index, Picks, _, Others) ), Outcomes),
    once(nextto(Same-_, Same-_, Outcomes)).

% The reading in force for a defect that does not matter. A withheld amount keeps its stand-in.
standing_reading(defect(Kind, _, [Reading|_]), Reading) :-
    Kind \= withheld(_).

% A defect's readings with their taxes, under the likeliest readings of the others that let it matter.
shown_defect(Deciding, Idle, Kind, Events, Shown) :-
    findall(Reading, ( member(Defect, Idle), standing_reading(Defect, Reading) ), Standing),
    select(Defect, Deciding, Others),
    Defect = defect(Kind, Events, _),
    once(( maplist(context_reading, Others, Context),
           append(Context, Standing, Fixed),
           differing_readings(Defect, Fixed, Taxed) )),
    findall(Text, member(reading(Text, _), Context), Assumed),
    findall(shown(Text, Assumed, Tax), member(Text-Tax, Taxed), Shown).

context_reading(defect(withheld(Class), Events, _), Reading) :-
    likely_fillings(Class, Events, [Reading|_]).
context_reading(defect(_, _, Readings), Reading) :-
    member(Reading, Readings).

differing_readings(defect(withheld(Class), Events, _), Fixed, [Text-Tax, OtherText-OtherTax]) :-
    !,
    likely_fillings(Class, Events, [First|Rest]),
    taxed_reading(Fixed, First, Text-Tax),
    member(Other, Rest),
    taxed_reading(Fixed, Other, OtherText-OtherTax),
    OtherTax \== Tax.
differing_readings(defect(_, _, Readings), Fixed, Taxed) :-
    maplist(taxed_reading(Fixed), Readings, Taxed),
    distinct_values(Tax, member(_-Tax, Taxed), [_, _|_]).

taxed_reading(Fixed, reading(Text, Edits), Text-Tax) :-
    under([reading(Text, Edits)|Fixed], total_tax(Tax)).

proof_note(_, step('', Text, none, Events)) :-
    note(Text, Events).
proof_note(Idle, step('', Text, none, Events)) :-
    member(defect(Kind, Events, [reading(First, _)|_]), Idle),
    idle_text(Kind, Events, First, Text).
proof_note(_, step('', Text, none, [Event])) :-
    withheld(Event),
    once(stated(Event, _)),
    Text = 'The amount of ~w is not given. No amount changes the tax; the steps use $1'-[quoted(Event)].

% A denial of dependents that cites nothing else is simply true.
idle_text(conflict(Kind), Events, First, Text) :-
    \+ ( Kind == dependents, Events = [_] ),
    Text = 'A conflict (~w) leaves the tax unchanged. The steps read it as: ~w'-[Kind, text(First)].
idle_text(undated, _, First,
          'A date is not given, and no date changes the tax. The steps assume: ~w'-[text(First)]).
idle_text(undivided, _, First,
          'No division of a shared sum changes the tax. The steps assume: ~w'-[text(First)]).

% Runs Goal with the readings' edits in force, and undoes them. Moves come first, so that cuts see new dates.
under([], Goal) :-
    !,
    once(Goal).
under(Readings, Goal) :-
    findall(Edit, ( member(reading(_, Edits), Readings), member(Edit, Edits) ), All),
    partition(subsumes_term(move(_, _)), All, Moves, Others),
    snapshot(( maplist(edit, Moves), maplist(edit, Others), Goal )).

edit(fill(Event, Amount)) :-
    retractall(amount(Event, _)),
    assertz(amount(Event, Amount)).
edit(share(Event, Person, Share)) :-
    assertz(share(Event, Person, Share)).
edit(add(Statement, Event, Span)) :-
    add_statement(Statement, Event, Span).
edit(move(Event, Day)) :-
    edit(drop(Event)),
    forall(stated(Event, Statement), add_statement(Statement, Event, Day-Day)).
edit(drop(Event)) :-
    edit(cut(_, Event, _)).
edit(keep_day(Statement, Day)) :-
    statement_clause(Statement, _, From, _, Clause),
    forall(( call(Clause), From \== Day ), retract(Clause)).
edit(cut(Statement, Span)) :-
    edit(cut(Statement, _, Span)).
% An unbound Statement, Event or Span means all of them.
edit(cut(Statement, Event, Span)) :-
    forall(( ( var(Statement) -> stated(Event, Statement) ; true ),
             statement_clause(Statement, Event, From, To, Clause),
             retract(Clause),
             nonvar(Span),
             outside(From-To, Span, Left) ),
           add_statement(Statement, Event, Left)).

outside(From-To, First-_, From-Before) :-
    Before is min(To, First - 1),
    From =< Before.
outside(From-To, _-Last, After-To) :-
    After is max(From, Last + 1),
    After =< To.
