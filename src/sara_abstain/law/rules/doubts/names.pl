% What may be one person, home or event under two names. A name runs through every statement, so each way to
% read the names is assessed afresh.

most_name_pairs(4).
most_events_assessed(25000).

named_verdict(Prove, Verdict) :-
    ( checking -> distinct_values(Pair, name_pair(Pair), Pairs) ; Pairs = [] ),
    length(Pairs, Count),
    (   Pairs == []
    ->  assessed(Prove, Verdict)
    ;   too_many_pairs(Count)
    ->  forall(member(One-Other, Pairs),
               report('~w and ~w may be one or two; settle it with same_ or different_',
                      [quoted(One), quoted(Other)])),
        errors(Verdict)
    ;   findall(Joined-Found,
                ( sublist(Pairs, Joined), snapshot(joined_verdict(Pairs, Joined, Prove, Found)) ),
                Verdicts),
        combined(Pairs, Verdicts, Verdict)
    ).

too_many_pairs(Pairs) :-
    most_name_pairs(MostPairs),
    most_events_assessed(MostEvents),
    aggregate_all(count, event(_, _), Events),
    ( Pairs > MostPairs -> true ; Events * 2 ** Pairs > MostEvents ).

sublist([], []).
sublist([First|Rest], Some) :-
    sublist(Rest, Others),
    ( Some = Others ; Some = [First|Others] ).

joined_verdict(Pairs, Joined, Prove, Verdict) :-
    forall(( member(Pair, Pairs), pair_doubt(Pair, Events, Question, _) ),
           ( text('~w No answer changes the tax. The steps take them as two'-[sentence(Question)], Note),
             assertz(note('~w'-[Note], Events)) )),
    forall(member(One-Other, Pairs), assertz(role(One, different, Other))),
    forall(member(One-Other, Joined), join(One, Other)),
    ( Joined == [] -> assessed(Prove, Verdict) ; assessed(false, Verdict) ).

combined(Pairs, Verdicts, Verdict) :-
    memberchk([]-Apart, Verdicts),
    findall(Finding, ( member(Pair, Pairs), once(pair_finding(Pair, Verdicts, Finding)) ), Findings),
    (   member(_-Verdict, Verdicts),
        Verdict = unreadable(_)
    ->  true
    ;   Apart = undetermined(Others)
    ->  append(Findings, Others, All),
        Verdict = undetermined(All)
    ;   Findings == []
    ->  Verdict = Apart
    ;   Verdict = undetermined(Findings)
    ).

pair_finding(Pair, Verdicts, Finding) :-
    member(Joined-Together, Verdicts),
    selectchk(Pair, Joined, Others),
    memberchk(Others-Apart, Verdicts),
    maplist(taxes_shown, [Apart, Together], [Taxes, JoinedTaxes]),
    Taxes \== JoinedTaxes,
    member(Tax, Taxes),
    member(JoinedTax, JoinedTaxes),
    Tax \== JoinedTax,
    pair_doubt(Pair, Events, Question, [Two, One]),
    finding(conflict(two_names), Events, Question, [Two-Tax, One-JoinedTax], Finding).

taxes_shown(answer(Tax, _), [Tax]).
taxes_shown(undetermined(Findings), Taxes) :-
    distinct_values(Tax, ( member(finding(_, _, Shown, _), Findings), member(Tax, Shown) ), Taxes).

pair_doubt(One-Other, Events, 'Are ~w and ~w one and the same?'-Names,
           ['~w and ~w are different'-Names, '~w and ~w are the same'-Names]) :-
    (   declared(One)
    ->  Events = [One, Other],
        Names = [event(One), event(Other)]
    ;   findall(Event, ( member(Name, [One, Other]), once(naming(Event, _, Name)) ), Events),
        Names = [quoted(One), quoted(Other)]
    ).

name_pair(One-Other) :-
    role(Given, maybe_same, Second),
    maplist(known_as, [Given, Second], [One, Other]),
    One \== Other,
    \+ is_sum(One),
    \+ different(One, Other).
name_pair(Pair) :-
    distinct_values((Class-Words)-Name,
                    ( each(Class-Name, name_class(Name, Class)), name_words(Name, Words) ), Keyed),
    group_pairs_by_key(Keyed, Groups),
    list_to_assoc(Groups, ByWords),
    member((Class-Words)-Longer, Keyed),
    Words \= [_, _, _, _, _, _, _, _, _|_],
    sublist(Words, Some),
    Some \== [],
    % "Ida Marsh's mother" is not Ida.
    \+ ( Class == person, member(Word, Words), \+ memberchk(Word, Some), relating_word(Word) ),
    get_assoc(Class-Some, ByWords, Names),
    member(Shorter, Names),
    Shorter \== Longer,
    \+ different(Shorter, Longer),
    \+ ( role(One, maybe_same, Other), msort([One, Other], Both), msort([Shorter, Longer], Both) ),
    \+ ( Class == person, naming(Event, _, Shorter), naming(Event, _, Longer) ),
    \+ maplist(only_pays, [Shorter, Longer]),
    (   Some == Words
    ->  msort([Shorter, Longer], [First, Second]), Pair = First-Second
    ;   Pair = Shorter-Longer
    ).

name_words(Name, Words) :-
    atomic_list_concat(Parts, ',', Name),
    atomic_list_concat(Parts, ' ', Spaced),
    words(Spaced, All),
    ( All = [First|Some], memberchk(First, [a, an, mr, mrs, ms, miss, dr]) -> true ; Some = All ),
    sort(Some, Words).

relating_word(Word) :- ( Word == of ; sub_atom(Word, _, _, _, '\'') ; sub_atom(Word, _, _, _, '\u2019') ), !.

name_class(Name, Class) :-
    each(Role-Type-Name, ( naming(Event, Role, Name), once(( event(Event, Type) ; denial(Event, Type) )) )),
    \+ ( declared(Name), \+ event(Name, residence) ),
    \+ memberchk(Role-Type, [patient-citizenship, _-unemployment_compensation_agreement]),
    (   Role == patient, memberchk(Type, [residence, maintenance, home_cost])
    ->  Class = home
    ;   Class = person
    ).

% Who pays the taxpayer makes no difference.
only_pays(Name) :-
    \+ payer_asked(Name),
    forall(naming(Event, Role, Name),
           ( event(Event, Type),
             memberchk(Type-Role, [payment-agent, service-patient]),
             \+ ( role(Event, purpose, Home), \+ declared(Home), naming(_, patient, Home) ) )).
