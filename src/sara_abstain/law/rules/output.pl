% Writes the verdict as one JSON object.

most_errors(20).
most_steps_listed(1000).

write_verdict(Verdict) :-
    verdict_json(Verdict, Fields),
    json_write(current_output, json(Fields), [width(0)]).

verdict_json(unreadable, [errors=Errors]) :-
    most_errors(Most),
    findall(Error, limit(Most, ( problem(Text), text(Text, Error) )), Found),
    list_to_set(Found, Errors).
verdict_json(answer(Tax), [tax=Tax]).
verdict_json(answer(Tax, Steps), [tax=Tax, proof=Proof]) :-
    asked(Taxpayer, Year),
    step_json(step('', 'Tax of ~w for ~w'-[Taxpayer, Year], Tax, Steps), Proof).
verdict_json(undetermined(Findings), [conflicts=Conflicts, missing=Missing, errors=Errors]) :-
    findall(json([kind=Kind|Fields]),
            ( member(finding(conflict(Kind), Events, Shown), Findings), finding_json(Events, Shown, Fields) ),
            Conflicts),
    findall(json([event=Name|Fields]),
            ( member(finding(Kind, Events, Shown), Findings),
              memberchk(Kind, [withheld(_), undivided]),
              member(Event, Events),
              atom_string(Event, Name),
              finding_json([Event], Shown, Fields) ),
            Missing),
    findall(Error,
            ( member(finding(Kind, [Event], _), Findings),
              gap_error(Kind, Event, Format),
              text(Format-[quoted(Event)], Error) ),
            Errors).

gap_error(undated, Event, Format) :-
    (   dateless(Event)
    ->  Format = '~w has no date, and its date changes the tax; give it a start_'
    ;   Format = '~w spans several years, and its year changes the tax; write one sum for each year'
    ).
gap_error(unplaced, _, 'no one lives in the home that ~w maintains; use one name for each home').

finding_json(Events, Shown, [readings=Readings|Sources]) :-
    maplist(reading_json, Shown, Readings),
    sources_json(Events, Sources).

reading_json(shown(Main, Assumed, Tax), json([text=Text, tax=Tax])) :-
    (   Assumed == []
    ->  text(Main, Text)
    ;   maplist(text, Assumed, Parts),
        atomic_list_concat(Parts, '; ', Given),
        text('~w (given: ~w)'-[text(Main), Given], Text)
    ).

step_json(step(Section, Phrase, Amount, Trace), json([section=Cited, text=Text|Fields])) :-
    atom_string(Section, Cited),
    text(Phrase, Text),
    partition(atom, Trace, Read, Steps),
    own_events(Read, Steps, Events),
    sources_json(Events, Sources),
    abridged(Steps, Listed),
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

% The proof of a huge payroll must still fit in a worker's output.
abridged(Steps, Listed) :-
    length(Steps, Count),
    most_steps_listed(Most),
    (   Count =< Most
    ->  Listed = Steps
    ;   length(First, Most),
        append(First, _, Steps),
        Left is Count - Most,
        append(First, [step('', '~w more steps are counted but not listed'-[Left], none, [])], Listed)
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

shown(Value, Text), atomic(Value) => Text = Value.
shown(usd(Amount), Text) =>
    (   integer(Amount)
    ->  format(string(Text), '$~D', [Amount])
    ;   Cents is round(Amount * 100),
        format(string(Text), '$~2D', [Cents])
    ).
shown(percent(Rate), Text) =>
    Exact is Rate * 100,
    ( integer(Exact) -> Percent = Exact ; Percent is float(Exact) ),
    format(string(Text), '~w%', [Percent]).
shown(day(Day), Text) =>
    day_date(Day, Year, Month, Date),
    format(string(Text), '~d-~|~`0t~d~2+-~|~`0t~d~2+', [Year, Month, Date]).
shown(quoted(Name), Text) => format(string(Text), '"~w"', [Name]).
shown(names(Names), Text) => atomic_list_concat(Names, ' and ', Text).
shown(text(Phrase), Text) => text(Phrase, Text).
shown(term(Term), Text) =>
    copy_term(Term, Named),
    term_variables(Named, Variables),
    maplist(=('$VAR'('_')), Variables),
    format(string(Text), '~W',
           [Named, [quoted(true), numbervars(true), max_depth(8), spacing(next_argument)]]).
shown(Term, Text) => shown(term(Term), Text).
