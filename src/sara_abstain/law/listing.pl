% Lists a case's facts as the engine reads them. Loaded after the engine.

:- module(sara_listing, []).

:- use_module(library(apply)).
:- use_module(library(http/json)).

% Writes a JSON list of [Form, Event, Predicate], with a Value after each role.
write_facts(Text) :-
    open_string(Text, Stream),
    sara_law:read_facts(Stream, Facts),
    maplist(row, Facts, Rows),
    json_write(current_output, Rows, [width(0)]).

row(Fact, [Form, Event, Predicate|Values]) :-
    Fact =.. [Form, Id, Predicate|Given],
    maplist(value, [Id|Given], [Event|Values]).

value(Given, Value) :-
    (   integer(Given) -> Value = Given
    ;   number(Given) -> Value is float(Given)
    ;   format(string(Value), '~w', [Given])
    ).
