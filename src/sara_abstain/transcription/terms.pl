% Reads a transcription as terms, and parts its notes on the text from its facts. Loaded after the engine.

:- module(sara_terms, []).

:- use_module(library(apply)).
:- use_module(library(http/json)).

note(alias_(_, _)).
note(asked_(_, _)).
note(date_order_(_, _)).
note(rows_(_, _, _)).
note(set_aside_(_, _)).
note(unpaid_(_)).
note(where_(_, _, _)).

% Writes the notes, the text without them, and its facts with their rules run: null if they cannot be read.
write_terms(Text) :-
    open_string(Text, Stream),
    parted(Stream, Text, 0, Notes, Pieces),
    atomic_list_concat(Pieces, Joined),
    atom_string(Joined, Rest),
    string_concat("\n", Rest, Request),
    open_string(Request, Facts),
    ( sara_law:read_facts(Facts, Read) -> maplist(json, Read, Listed) ; Listed = @(null) ),
    maplist(json, Notes, Noted),
    json_write(current_output, json([notes=Noted, rest=Rest, facts=Listed]), [width(0)]).

% A syntax error is left in the text, for the engine to report.
parted(Stream, Text, From, Notes, [Piece|Pieces]) :-
    (   catch(read_term(Stream, Term, [double_quotes(string), quasi_quotations(_)]), _, fail),
        Term \== end_of_file
    ->  character_count(Stream, To),
        Length is To - From,
        sub_string(Text, From, Length, _, Clause),
        (   nonvar(Term),
            note(Term)
        ->  Notes = [Term|More],
            findall("\n", sub_string(Clause, _, _, _, "\n"), Breaks),
            atomic_list_concat([" "|Breaks], Piece)
        ;   Notes = More,
            Piece = Clause
        ),
        parted(Stream, Text, To, More, Pieces)
    ;   sub_string(Text, From, _, 0, Piece),
        Notes = [],
        Pieces = []
    ).

% A compound is a list of its name and its arguments.
json(Term, Json) :-
    (   var(Term)
    ->  Json = "_"
    ;   number(Term),
        abs(Term) < 10**15
    ->  ( integer(Term) -> Json = Term ; Json is float(Term) )
    ;   is_list(Term)
    ->  maplist(json, [list|Term], Json)
    ;   compound(Term)
    ->  compound_name_arguments(Term, Name, Arguments),
        maplist(json, [Name|Arguments], Json)
    ;   format(string(Json), '~w', [Term])
    ).
