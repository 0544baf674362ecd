% Lists a case's facts as the engine reads them, with its rules run. Loaded after the engine.

:- module(sara_grounding, []).

:- use_module(library(apply)).
:- use_module(library(http/json)).

% Writes a JSON list of [Predicate, Event] and [Predicate, Event, Value].
write_facts(Text) :-
    open_string(Text, Stream),
    sara_law:read_facts(Stream, Facts),
    maplist(row, Facts, Rows),
    json_write(current_output, Rows, [width(0)]).

row(Fact, [Predicate, Event|Values]) :-
    Fact =.. [_, Id, Name|Given],
    maplist(value, [Name, Id|Given], [Predicate, Event|Values]).

value(Given, Value) :-
    (   integer(Given)
    ->  Value = Given
    ;   format(string(Value), '~w', [Given])
    ).
