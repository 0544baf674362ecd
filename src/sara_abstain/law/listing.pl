% Lists a text's facts as the engine reads them, with its rules run. Loaded after the engine.

:- module(sara_listing, []).

:- use_module(library(apply)).
:- use_module(library(http/json)).

% The first term of Request lists the shapes of clauses that are notes, and not facts. Writes the notes, the
% text without them, and its facts: null if they cannot be read.
write_facts(Request) :-
    open_string(Request, Stream),
    read_term(Stream, Shapes, []),
    character_count(Stream, Start),
    parted(Stream, Request-Shapes, Start, Notes, Pieces),
    atomic_list_concat(Pieces, Joined),
    atom_string(Joined, Rest),
    open_string(Rest, Facts),
    ( sara_law:read_facts(Facts, Read) -> maplist(json, Read, Listed) ; Listed = @(null) ),
    maplist(json, Notes, Noted),
    json_write(current_output, json([notes=Noted, rest=Rest, facts=Listed]), [width(0)]).

% A syntax error is left in the text, for the engine to report.
parted(Stream, Text-Shapes, From, Notes, [Piece|Pieces]) :-
    (   catch(read_term(Stream, Term, [double_quotes(string), quasi_quotations(_)]), _, fail),
        Term \== end_of_file
    ->  character_count(Stream, To),
        Length is To - From,
        sub_string(Text, From, Length, _, Clause),
        (   nonvar(Term),
            \+ \+ memberchk(Term, Shapes)
        ->  Notes = [Term|More],
            findall("\n", sub_string(Clause, _, _, _, "\n"), Breaks),
            atomic_list_concat([" "|Breaks], Piece)
        ;   Notes = More,
            Piece = Clause
        ),
        parted(Stream, Text-Shapes, To, More, Pieces)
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
