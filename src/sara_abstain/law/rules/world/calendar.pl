% Days are integers, counted from 1970-01-01. A span From-To includes both ends.

long_ago(-1000000).
for_ever(10000000).

date_day(Year, Month, Date, Day) :-
    FromMarch is (Month + 9) mod 12,
    Y is Year - FromMarch // 10,
    Day is 365 * Y + Y // 4 - Y // 100 + Y // 400 + (153 * FromMarch + 2) // 5 + Date - 719469.

day_date(Day, Year, Month, Date) :-
    Stamp is floor(Day) * 86400,
    stamp_date_time(Stamp, date(Year, Month, Date, _, _, _, _, _, _), 'UTC').

day_year(Day, Year) :-
    least(Day, Earliest),
    day_date(Earliest, First, _, _),
    ( number(Day) -> Year = First ; year_from(First, Day, Year) ).

year_from(First, Day, Year) :-
    year_span(First, _, Close),
    ( Day =< Close -> Year = First ; Next is First + 1, year_from(Next, Day, Year) ).

% The 31st of a shorter month is its last day.
months_after(Day, Months, Later) :-
    day_date(Day, Year, Month, Date),
    Count is 12 * Year + Month - 1 + floor(Months),
    date_day(Count div 12, Count mod 12 + 1, Date, Same),
    date_day((Count + 1) div 12, (Count + 1) mod 12 + 1, 0, Last),
    Later is min(Same, Last).

% The last day of birth that makes someone this old on the Day.
years_before(Day, Years, Born) :- calculate(months_after(Day, -12 * Years), Born).

% Whoever was born on 29 February has it on 1 March in other years.
birthday(Born, Years, Day) :-
    day_date(Born, Year, Month, Date),
    date_day(Year + Years, Month, Date, Day).

% The first, or the last, of some Day-Source pairs.
earliest_of([First|Rest], Earliest) :- foldl(earlier, Rest, First, Earliest).
latest_of([First|Rest], Latest) :- foldl(later, Rest, First, Latest).

earlier(Day-Source, Best-Kept, Least-Cited) :-
    Least is min(Day, Best),
    ( Least == Best -> Cited = Kept ; Cited = Source ).

later(Day-Source, Best-Kept, Most-Cited) :-
    Most is max(Day, Best),
    ( Most == Best -> Cited = Kept ; Cited = Source ).

year_span(Year, First, Last) :-
    date_day(Year, 1, 1, First),
    ( Year mod 4 =:= 0 -> date_day(Year, 12, 31, Last) ; Last is First + 364 ).

overlaps(From1, To1, From2, To2) :- From1 =< To2, From2 =< To1, From1 =< To1, From2 =< To2.

touches_year(Year, From-To) :-
    year_span(Year, First, Last),
    overlaps(From, To, First, Last).

common_span(From1-To1, From2-To2, From-To) :-
    overlaps(From1, To1, From2, To2),
    From is max(From1, From2),
    To is min(To1, To2).

last_months(Year, Months, First-Last) :-
    date_day(Year, 13 - Months, 1, First),
    year_span(Year, _, Last).

on(Day, Statement) :- on(Day, Statement, _).
on(Day, Statement, Event) :-
    holds(Statement, Event, From, To),
    From =< Day,
    Day =< To.

during(Year, Statement) :- span_in(Year, Statement, _, _).
during(Year, Statement, Event) :- span_in(Year, Statement, Event, _).

span_in(Year, Statement, Event, Span) :-
    holds(Statement, Event, From, To),
    year_span(Year, First, Last),
    common_span(From-To, First-Last, Span).

merged_spans(Spans, Merged) :-
    ( memberchk(form(_, _)-_, Spans) -> predsort(by_start, Spans, Sorted) ; msort(Spans, Sorted) ),
    merge_sorted_spans(Sorted, Merged).

by_start(Order, One-_, Other-_) :- ( One =< Other -> Order = (<) ; Order = (>) ).

merge_sorted_spans([From1-To1, From2-To2|Spans], Merged) :-
    From2 =< To1 + 1,
    !,
    To is max(To1, To2),
    merge_sorted_spans([From1-To|Spans], Merged).
merge_sorted_spans([Span|Spans], [Span|Merged]) :- merge_sorted_spans(Spans, Merged).
merge_sorted_spans([], []).

days_covered(Spans, Days) :-
    merged_spans(Spans, Merged),
    sum_of(Length, ( member(From-To, Merged), Length is To - From + 1 ), Days).

% Extent is whole_year or over_half.
fills(Spans, Year, Extent) :-
    days_covered(Spans, Days),
    year_span(Year, First, Last),
    Length is Last - First + 1,
    ( Extent == whole_year -> Days =:= Length ; 2 * Days > Length ).

% Weeks run from Sunday, and day 0 is a Thursday.
day_week(Day, Week) :- Week is (Day + 4) div 7.
