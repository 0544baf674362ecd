% Writes the verdict as one JSON object.

most_errors(20).
most_steps_listed(1000).
most_steps_alike(12).

write_verdict(Verdict) :-
    verdict_json(Verdict, Fields),
    json_write(current_output, json(Fields), [width(0)]).

errors(unreadable(Errors)) :-
    most_errors(Most),
    findall(Error, limit(Most, distinct(Error, ( problem(Text), text(Text, Error) ))), Errors).

verdict_json(unreadable(Errors), [errors=Errors]).
verdict_json(answer(Tax, Proof), [tax=Tax, harmless=Harmless|Fields]) :-
    aggregate_all(count, open_point(_, _), Harmless),
    ( Proof == none -> Fields = [] ; Fields = [proof=Proof] ).
verdict_json(undetermined(Findings), [conflicts=Conflicts, missing=Missing, errors=Errors]) :-
    findall(json([kind=Kind|Fields]), member(finding(conflict(Kind), _, _, Fields), Findings), Conflicts),
    findall(json([kind=Kind, event=Name|Fields]),
            ( member(finding(missing(Kind), [Event|_], _, Fields), Findings), atom_string(Event, Name) ),
            Missing),
    findall(Error,
            ( member(finding(error(Format), [Event], _, _), Findings), text(Format-[quoted(Event)], Error) ),
            Errors).

% A material doubt, in words. Shown holds its readings, each a Text-Tax.
finding(Kind, Events, Question, Shown,
        finding(Kind, Events, Taxes, [question=Asked, readings=Readings|Sources])) :-
    shown(sentence(Question), Asked),
    pairs_values(Shown, Taxes),
    findall(json([text=Text, tax=Tax]), ( member(Phrase-Tax, Shown), shown(sentence(Phrase), Text) ),
            Readings),
    sources_json(Events, Sources).

proof_json(Tax, Steps, Proof) :-
    asked(_, Year),
    findall(Person, payer_asked(Person), People),
    step_json(step('', 'Tax of ~w for ~w'-[names(People), Year], Tax, Steps), Proof).

step_json(step(Section, Phrase, Amount, Trace), json([section=Cited, text=Text|Fields])) :-
    atom_string(Section, Cited),
    text(Phrase, Text),
    partition(atom, Trace, Read, Steps),
    own_events(Read, Steps, Events),
    sources_json(Events, Sources),
    folded(Steps, Folded),
    most_steps_listed(Most),
    abridged(Folded, Most, '~w more steps are counted but not listed', Listed),
    maplist(step_json, Listed, Below),
    ( Below == [] -> Rest = Sources ; Rest = [steps=Below|Sources] ),
    (   Amount == none
    ->  Fields = Rest
    ;   ( integer(Amount) -> Number = Amount ; Number is float(Amount) ),
        Fields = [amount=Number|Rest]
    ).

% A step does not repeat what the steps just under it cite.
own_events(Read, Steps, Events) :-
    (   ( Read == [] ; Steps == [] )
    ->  Events = Read
    ;   distinct_values(Id, ( member(step(_, _, _, Trace), Steps), member(Id, Trace), atom(Id) ), Cited),
        sort(Read, Sorted),
        ord_subtract(Sorted, Cited, Events)
    ).

% Many steps that differ only in their amounts and events become one.
folded(Steps, Folded) :-
    most_steps_alike(Most),
    length(Steps, Count),
    (   Count =< Most
    ->  Folded = Steps
    ;   findall(Outline-(Place-Step), ( nth1(Place, Steps, Step), outline(Step, Outline) ), Keyed),
        grouped(Keyed, Groups),
        findall(Placed, ( member(_-Alike, Groups), fold(Alike, Most, Placed) ), Found),
        keysort(Found, InOrder),
        pairs_values(InOrder, Folded)
    ).

outline(step(Section, Phrase, _, Trace), Section-Phrase-Below) :-
    findall(Outline, ( member(Step, Trace), outline(Step, Outline) ), Below).

fold(Alike, Most, Placed) :-
    length(Alike, Count),
    Alike = [Place-step(Section, Phrase, First, Trace)|_],
    (   Count > Most,
        number(First)
    ->  aggregate_all(sum(Amount), member(_-step(_, _, Amount, _), Alike), Total),
        findall(Event, ( member(_-step(_, _, _, Own), Alike), member(Event, Own), atom(Event) ), Events),
        exclude(atom, Trace, Below),
        append(Events, Below, All),
        Placed = Place-step(Section, '~w, in ~D sums'-[text(Phrase), Count], Total, All)
    ;   member(Placed, Alike)
    ).

% The proof of a huge payroll must still fit in a worker's output.
abridged(Steps, Most, Format, Listed) :-
    length(Steps, Count),
    (   Count =< Most
    ->  Listed = Steps
    ;   length(First, Most),
        append(First, _, Steps),
        Left is Count - Most,
        append(First, [step('', Format-[Left], none, [])], Listed)
    ).

sources_json([], []) :- !.
sources_json(Events, [facts=Facts, sentences=Sentences]) :-
    sort(Events, Distinct),
    maplist(atom_string, Distinct, Facts),
    distinct_values(Number, ( member(Event, Distinct), role(Event, sentence, Number) ), Sentences).

% Formats are always ours. What the facts supply is only ever an argument.
text(Format-Arguments, Text) :-
    maplist(shown, Arguments, Shown),
    format(string(Text), Format, Shown).

% A plan, or a home with no name, is known only by its id.
shown(Id, Text), atom(Id), event(Id, plan) => Text = 'a plan'.
shown(Id, Text), atom(Id), event(Id, residence), \+ role(Id, patient, _) => Text = 'their home'.
shown(Value, Text), atomic(Value) => Text = Value.
shown(Open, Text), Open =.. [Unit, Value], memberchk(Unit, [usd, on, points, years]), Value = form(_, _) =>
    bounds(Value, Lo, Hi),
    once(range_text(Unit, Lo, Hi, Phrase)),
    text(Phrase, Text).
shown(on(Day), Text) => text('on ~w'-[day(Day)], Text).
shown(years(Count), Text) => text('~w years'-[Count], Text).
shown(points(Percent), Text) => Rate is Percent rdiv 100, shown(percent(Rate), Text).
shown(event(Event), Text) => event_text(Event, Phrase), text(Phrase, Text).
shown(alternatives(Phrases), Text) => maplist(text, Phrases, Parts), atomic_list_concat(Parts, ', or ', Text).
shown(sentence(Phrase), Text) =>
    text(Phrase, Plain),
    sub_string(Plain, 0, 1, After, First),
    sub_string(Plain, 1, After, 0, Rest),
    string_upper(First, Capital),
    string_concat(Capital, Rest, Text).
shown(usd(Amount), Text) =>
    (   integer(Amount)
    ->  format(string(Text), '$~D', [Amount])
    ;   Cents is round(Amount * 100),
        format(string(Text), '$~2D', [Cents])
    ).
shown(percent(Rate), Text) =>
    Exact is Rate * 100,
    ( integer(Exact) -> Percent = Exact ; Percent is round(Exact * 100) / 100.0 ),
    format(string(Text), '~w%', [Percent]).
shown(day(Day), Text) =>
    day_date(Day, Year, Month, Date),
    format(string(Text), '~d-~|~`0t~d~2+-~|~`0t~d~2+', [Year, Month, Date]).
shown(quoted(Name), Text) => format(string(Text), '"~w"', [Name]).
shown(names(Names), Text) => maplist(shown, Names, Each), atomic_list_concat(Each, ' and ', Text).
shown(text(Phrase), Text) => text(Phrase, Text).
shown(term(Term), Text) =>
    copy_term(Term, Named),
    term_variables(Named, Variables),
    maplist(=('$VAR'('_')), Variables),
    format(string(Text), '~W',
           [Named, [quoted(true), numbervars(true), max_depth(8), spacing(next_argument)]]).
shown(Term, Text) => shown(term(Term), Text).

range_text(Unit, Same, Same, '~w'-[Value]) :- Value =.. [Unit, Same].
range_text(on, Lo, Hi, Phrase) :-
    widest(day, _, First, Last),
    (   Lo - First < 10000, Last - Hi < 10000 -> Phrase = 'on a day that is not given'-[]
    ;   Lo - First < 10000 -> Phrase = 'by ~w'-[day(Hi)]
    ;   Last - Hi < 10000 -> Phrase = 'on or after ~w'-[day(Lo)]
    ;   Phrase = 'between ~w and ~w'-[day(Lo), day(Hi)]
    ).
range_text(usd, Lo, Hi, Phrase) :-
    \+ limited(Hi),
    ( Lo < 1 -> Phrase = 'an amount that is not given'-[] ; Phrase = 'at least ~w'-[usd(Lo)] ).
range_text(Unit, Lo, Hi, Phrase) :-
    From =.. [Unit, Lo],
    To =.. [Unit, Hi],
    ( Lo < 1 -> Phrase = 'at most ~w'-[To] ; Phrase = 'between ~w and ~w'-[From, To] ).
