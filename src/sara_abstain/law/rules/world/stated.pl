% The only reads of stated facts that a rule may make.

% A Statement, such as lives(Person, Home), holds from one day to another because Event states it.
holds(Statement, Event, From, To) :- call(Statement, Event, From, To).
amount_of(Event, Amount) :- amount(Event, Amount).
share_of(Event, Party, Share) :- share(Event, Party, Share).
is_withheld(Event) :- withheld(Event).
type_of(Event, Type) :- event(Event, Type).
role_of(Event, Role, Value) :- role(Event, Role, Value).

values(Event, Role, Values) :- distinct_values(Value, role(Event, Role, Value), Values).

parties(Event, People) :-
    distinct_values(Person, ( role_of(Event, agent, Person) ; role_of(Event, patient, Person) ), People).

% A phrase in this role holds one of the words. The id of a payment's service is no such phrase,
% and "nonfarm" does not mention a farm.
mentions(Event, Role, Words) :-
    role_of(Event, Role, Phrase),
    \+ ( type_of(Event, payment), type_of(Phrase, service) ),
    \+ sub_atom_icasechk(Phrase, 0, non),
    member(Word, Words),
    sub_atom_icasechk(Phrase, _, Word),
    !.
