% Days are integers, counted from 1970-01-01. A span From-To includes both ends.

long_ago(-1000000).
for_ever(10000000).

date_day(Year, Month, Date, Day) :-
    FromMarch is (Month + 9) mod 12,
    Y is Year - FromMarch // 10,
    Day is 365 * Y + Y // 4 - Y // 100 + Y // 400 + (153 * FromMarch + 2) // 5 + Date - 719469.

day_date(Day, Year, Month, Date) :-
    Stamp is Day * 86400,
    stamp_date_time(Stamp, date(Year, Month, Date, _, _, _, _, _, _), 'UTC').

day_year(Day, Year) :- day_date(Day, Year, _, _).

year_span(Year, First, Last) :-
    date_day(Year, 1, 1, First),
    ( Year mod 4 =:= 0 -> date_day(Year, 12, 31, Last) ; Last is First + 364 ).

overlaps(From1, To1, From2, To2) :- max(From1, From2) =< min(To1, To2).

touches_year(Year, From-To) :-
    year_span(Year, First, Last),
    overlaps(From, To, First, Last).

common_span(From1-To1, From2-To2, From-To) :-
    From is max(From1, From2),
    To is min(To1, To2),
    From =< To.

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
    msort(Spans, Sorted),
    merge_sorted_spans(Sorted, Merged).

merge_sorted_spans([From1-To1, From2-To2|Spans], Merged) :-
    From2 =< To1,
    !,
    To is max(To1, To2),
    merge_sorted_spans([From1-To|Spans], Merged).
merge_sorted_spans([Span|Spans], [Span|Merged]) :- merge_sorted_spans(Spans, Merged).
merge_sorted_spans([], []).

days_covered(Spans, Days) :-
    merged_spans(Spans, Merged),
    aggregate_all(sum(To - From + 1), member(From-To, Merged), Days).

% Extent is whole_year or over_half.
fills(Spans, Year, Extent) :-
    days_covered(Spans, Days),
    year_span(Year, First, Last),
    Length is Last - First + 1,
    ( Extent == whole_year -> Days =:= Length ; 2 * Days > Length ).

% Weeks run from Sunday, and day 0 is a Thursday.
day_week(Day, Week) :- Week is (Day + 4) div 7.
