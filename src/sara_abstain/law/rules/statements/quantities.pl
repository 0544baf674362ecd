% Gives each written amount and date its value. A bound becomes a variable, and a reference is the same value.

:- dynamic resolved/2, withheld/1, as_stated/3, owned/1.

resolve_quantities :-
    forall(( event_type(Type, sum, _), event(Event, Type), \+ role(Event, amount, _) ),
           assertz(role(Event, amount, written(unknown)))),
    forall(each(Event, ( role(Event, amount, One), role(Event, amount, Other), One @< Other )),
           ( findall(Amount, retract(role(Event, amount, Amount)), Amounts),
             assertz(role(Event, amount, reports(Amounts))) )),
    distinct_values(Event-Role, unresolved(Event, Role), Open),
    forall(member(Event-Role, Open),
           catch(resolve(Event, Role, []), unreadable(Format, Arguments), report(Format, Arguments))),
    \+ problem(_),
    forall(role(Event, end, _), order_dates(Event)),
    forall(( event(Event, maintenance), role(Event, amount, Share) ), check_share(Event, Share)).

unresolved(Event, Role) :-
    member(Role, [amount, start, end]),
    role(Event, Role, Value),
    compound(Value).
unresolved(Event, Role) :-
    age_at(_, Event, Role).

resolve(Event, Role, _) :-
    resolved(Event, Role),
    !.
resolve(Event, Role, Seen) :-
    Place = place(Event, Role, [Event-Role|Seen]),
    ( memberchk(Event-Role, Seen) -> refuse(Place, 'it refers to itself; give one of them a value') ; true ),
    findall(Written, role(Event, Role, Written), All),
    maplist(role_value(Place), All, Stated),
    (   Stated = [Day], Role \== amount
    ->  as_ages_allow(Event, Role, Day, Value), Values = [Value]
    ;   Values = Stated
    ),
    retractall(role(Event, Role, _)),
    forall(member(Value, Values), assertz(role(Event, Role, Value))),
    assertz(resolved(Event, Role)).

refuse(place(Event, Role, _), Cure) :-
    throw(unreadable('the ~w_ of ~w: ~w', [Role, quoted(Event), Cure])).

role_value(_, Value, Value) :-
    number(Value).
role_value(Place, written(Term), Value) :-
    Place = place(Event, Role, _),
    flag(sara_law_id, Before, Before),
    place_unit(Event, Role, Unit),
    once(term_value(Term, Unit, Place, Value)),
    (   Role == amount
    ->  ( constrain(0, Value) -> true ; refuse(Place, 'it is below zero; check the arithmetic') ),
        ( firm(Value), \+ number(Value) -> assertz(withheld(Event)) ; true )
    ;   true
    ),
    variables_in(Value, All),
    findall(v(N), ( member(v(N), All), N >= Before, \+ range(N, pick, _, _), \+ owned(N) ), Own),
    ( ( Own == [] ; event(Event, age) ) -> true ; add_open_value(Event, Role, Value, Own) ).
role_value(Place, reports(Reports), Value) :-
    Place = place(Event, Role, _),
    maplist(role_value(Place), Reports, Found),
    list_to_set(Found, Distinct),
    exclude(only_its_year(Event, Role, Distinct), Distinct, Told),
    pairs_keys(Claims, Told),
    agreeing(Claims, Kept),
    pairs_keys(Kept, Values),
    (   ( Values = [Value] ; \+ checking, Values = [Value|_] )
    ->  true
    ;   maplist(value_text(Event, Role), Values, Texts),
        ( Role == amount -> Kind = amount ; Kind = date ),
        add_choice(conflict(Kind), [Event], which, Texts, Pick),
        chosen(Pick, Values, Value)
    ).

chosen(Pick, Values, Value) :-
    Choice =.. [choice, Pick|Values],
    calculate(Choice, Value).

% A sum is dated 31 December for want of a day.
only_its_year(Event, start, Days, Day) :-
    is_sum(Event),
    number(Day),
    day_date(Day, Year, 12, 31),
    member(Other, Days),
    Other \== Day,
    surely(touches_year(Year, Other-Other)).

add_open_value(Event, Role, Value, Variables) :-
    forall(member(v(N), Variables), assertz(owned(N))),
    value_text(Event, Role, Shown, Text),
    value_question(Event, Role, Kind, Question),
    assertz(doubt(missing(Kind), [Event], value(Question, Text, Shown, Value, Variables))).

place_unit(Event, Role, Unit) :-
    ( Role \== amount -> Unit = day ; event(Event, age) -> Unit = count ; Unit = money ).

term_value(Number, _, _, Number) :-
    number(Number).
term_value(Reference, _, Place, Value) :-
    reference(Reference, Id, Role),
    known_as(Id, Event),
    Place = place(Own, _, Seen),
    (   values(Event, Role, [_])
    ->  resolve(Event, Role, Seen),
        ( event(Own, age), as_stated(Event, Role, Value) -> true ; role(Event, Role, Value) )
    ;   refuse(Place, text('~w is not an event with one ~w_; give it one, or unknown'-[quoted(Id), Role]))
    ).
term_value(shifted(Date, Sign, Length, Count), _, Place, Value) :-
    term_value(Date, day, Place, From),
    term_value(Count, count, Place, Number),
    ( whole_numbers(Number) -> true ; refuse(Place, 'count whole days, weeks, months or years') ),
    ( Sign == (+) -> Signed = Number ; Signed = -Number ),
    memberchk(Length-Later,
              [ days-(From + Signed), weeks-(From + 7 * Signed), months-months_after(From, Signed),
                              years-months_after(From, 12 * Signed) ]),
    ( Number =< 100000 -> calculate(Later, Value) ; refuse(Place, 'that is too far off') ).
term_value(Term, Unit, Place, Value) :-
    Term =.. [Name|Given],
    maplist(inner_value(Unit, Place), Given, Values),
    Operation =.. [Name|Values],
    unit_step(Unit, Step),
    (   limits(Operation, Step, Lower, Upper)
    ->  (   bounded_variable(Unit, Place, Lower, Upper, Value)
        ->  true
        ;   refuse(Place, 'no value fits; put the lower bound first')
        )
    ;   Operation = Dividend / Divisor
    ->  (   surely(Divisor > 0)
        ->  calculate(Dividend rdiv Divisor, Value)
        ;   refuse(Place, 'it may divide by zero')
        )
    ;   calculate(Operation, Value)
    ).

inner_value(Unit, Place, Term, Value) :- once(term_value(Term, Unit, Place, Value)).

whole_numbers(Value) :-
    ( Value = form(Constant, Terms) -> pairs_values(Terms, Factors) ; Constant = Value, Factors = [] ),
    maplist(integer, [Constant|Factors]).

limits(unknown, _, [], []).
limits(between(Lo, Hi), _, [Lo], [Hi]).
limits(at_least(Lo), _, [Lo], []).
limits(at_most(Hi), _, [], [Hi]).
limits(over(Lo), Step, [Lo + Step], []).
limits(under(Hi), Step, [], [Hi - Step]).
limits(after(Lo), Step, [Lo + Step], []).
limits(before(Hi), Step, [], [Hi - Step]).

bounded_variable(Unit, place(Event, _, _), Lower, Upper, Value) :-
    widest(Unit, Event, Least, Most),
    ( Lower = [Below] -> calculate(Below, Floor), least(Floor, Start) ; Start = Least ),
    ( Upper = [Above] -> calculate(Above, Ceiling), greatest(Ceiling, End) ; End is max(Most, Start) ),
    ( Lower == [], End >= 0 -> Bottom is min(Start, End) ; Bottom = Start ),
    ( Unit == money -> Lo = Bottom, Hi = End ; Lo is ceiling(Bottom), Hi is floor(End) ),
    Lo =< Hi,
    likely_amounts(Unit, Event, Likely),
    new_variable(Unit, Lo, Hi, Likely, Value),
    forall(member(Bound, Lower), constrain(Bound, Value)),
    forall(member(Bound, Upper), constrain(Value, Bound)).

% A sum that a case says exists is not zero.
widest(money, Event, 1r100, Most) :- ( event(Event, maintenance) -> Most = 100 ; largest_amount(Most) ).
widest(count, Event, 0, Most) :- ( event(Event, age) -> Most = 130 ; Most = 3000 ).
widest(day, _, First, Last) :-
    asked(_, Year),
    date_day(Year - 150, 1, 1, First),
    date_day(Year + 150, 12, 31, Last).

likely_amounts(Unit, Event, Likely) :-
    (   Unit \== money -> Likely = []
    ;   event(Event, maintenance) -> Likely = [75, 25]
    ;   event(Event, deduction) -> Likely = [2000, 15000]
    ;   event(Event, home_cost) -> Likely = [12000, 24000]
    ;   event(Event, payment), \+ ( payer_asked(Name), role(Event, patient, Name) ) -> Likely = [2000, 6000]
    ;   Likely = [30000, 90000]
    ).

order_dates(Event) :-
    (   ( \+ role(Event, start, _) ; role(Event, end, End), role(Event, start, Start), no_later(Start, End) )
    ->  true
    ;   report('~w ends before it starts', [quoted(Event)])
    ).

% Narrows both, unless a conflict bears on either.
no_later(Small, Large) :-
    (   number(Small), number(Large)
    ->  Small =< Large
    ;   firm(Small-Large)
    ->  constrain(Small, Large)
    ;   possibly(Small =< Large)
    ).

check_share(Event, Share) :-
    (   no_later(Share, 100),
        \+ surely(( Share > 0, Share < 1 )),
        \+ ( Share = form(_, _), surely(Share =< 1) )
    ->  true
    ;   report('the amount_ of maintenance_(~w) is a percentage: write 70 for 70%; dollars are a payment_',
               [quoted(Event)])
    ).
