% An id that is declared again, with people of its own, names a second event. Merging the two would give each
% the other's people and dates.

with_own_ids(Facts, Separated) :-
    findall(Id-Type, member(event(Id, Type), Facts), Declarations),
    grouped(Declarations, Types),
    (   memberchk(_-[_, _|_], Types)
    ->  map_list_to_pairs(arg(1), Facts, Keyed),
        grouped(Keyed, ById),
        distinct_values(Id-referred, ( member(role(_, Role, Value), Facts), refers(Role, Value, Id) ), Pairs),
        list_to_assoc(Pairs, Referred),
        maplist(separated(Referred), ById, Parts),
        append(Parts, Separated)
    ;   Separated = Facts
    ).

refers(Role, Id, Id) :-
    ( memberchk(Role, [patient, purpose, means, reason, replaces]) ; link_role(Role) ).
refers(_, written(Term), Id) :-
    sub_term(Reference, Term),
    reference(Reference, Id, _).

separated(Referred, Id-Facts, Separated) :-
    (   declarations(Facts, Blocks),
        distinct_events(Blocks, Events)
    ->  (   get_assoc(Id, Referred, _),
            \+ memberchk(role(Id, patient, Id), Facts)  % then it is the name of a home
        ->  report('~w names several events, and another refers to it; give each its own id', [quoted(Id)])
        ;   true
        ),
        findall(Renamed,
                ( nth1(Number, Events, Own), fact_of(Own, Facts, Fact), renamed(Number, Fact, Renamed) ),
                Separated)
    ;   Separated = Facts
    ).

% Each declaration with the facts that follow it.
declarations([], []).
declarations([event(Id, Type)|Facts], [[event(Id, Type)|Own]|Blocks]) :-
    once(( append(Own, Rest, Facts), ( Rest = [] ; Rest = [event(_, _)|_] ) )),
    declarations(Rest, Blocks).

% A block that repeats an event, or only adds to it, is no new event.
distinct_events(Blocks, Events) :-
    Blocks = [_, _|_],
    maplist(block_outline, Blocks, Found),
    sort(Found, Outlines),
    \+ nextto(Kind-_, Kind-_, Outlines),
    map_list_to_pairs(block_identity, Blocks, Keyed),
    grouped(Keyed, Grouped),
    Grouped = [_, _|_],
    findall(Event, ( member(_-Same, Grouped), append(Same, Event) ), Events).

block_outline([event(_, Type)|Facts], (Type-Denied)-Roles) :-
    once(( member(role(_, Party, _), Facts), role_type(Party, person) )),
    findall(denied, memberchk(mark(_, denied), Facts), Denied),
    distinct_values(Role, ( member(role(_, Role, _), Facts), identifying(role(_, Role, _)) ), Roles).

block_identity(Block, Identity) :-
    distinct_values(Fact, ( member(Fact, Block), identifying(Fact) ), Identity).

identifying(event(_, _)).
identifying(mark(_, denied)).
identifying(role(_, Role, _)) :-
    memberchk(Role, [agent, patient, start]).

% An event with no sentence of its own takes those of its id.
fact_of(Own, _, Fact) :-
    member(Fact, Own).
fact_of(Own, All, role(Id, sentence, Number)) :-
    \+ memberchk(role(_, sentence, _), Own),
    member(role(Id, sentence, Number), All).

renamed(Number, Fact, Renamed) :-
    Fact =.. [Name, Id|Rest],
    format(atom(Own), '~w (use ~w)', [Id, Number]),
    Renamed =.. [Name, Own|Rest].
