% The only reads of stated facts that a rule may make. A day or an amount may be open: compare it with
% arithmetic, and never by unifying or sorting.

% A Statement, such as lives(Person, Home), holds from one day to another because Event states it.
holds(Statement, Event, From, To) :-
    call(Statement, Event, First, Last),
    (   integer(First),
        integer(Last),
        \+ cut_if(Event, _, _, _, _)
    ->  From = First, To = Last
    ;   standing(Statement, Event, First-Last, From-To)
    ).

% On some reading. These list candidates without settling any doubt.
may_hold(Statement, Event) :- call(Statement, Event, _, _).

may_hold_in(Year, Statement, Event) :-
    year_span(Year, First, Last),
    findall(Statement-Event, possibly(( call(Statement, Event, From, To), overlaps(From, To, First, Last) )),
            Found),
    list_to_set(Found, Distinct),
    member(Statement-Event, Distinct).

amount_of(Event, Amount) :- amount(Event, Stored), current(Stored, Amount).
share_of(Event, Party, Share) :- share(Event, Party, Stored), current(Stored, Share).
is_withheld(Event) :- withheld(Event).
type_of(Event, Type) :- event(Event, Type).
role_of(Event, Role, Value) :- role(Event, Role, Value).
meaning_of(Event, Role, Meaning) :- meaning(Event, Role, Meaning).

values(Event, Role, Values) :- distinct_values(Value, role(Event, Role, Value), Values).

parties(Event, People) :-
    distinct_values(Person, ( role_of(Event, agent, Person) ; role_of(Event, patient, Person) ), People).
