% Arithmetic on values that may be open. A value is a number, or form(Constant, Terms): the constant plus each
% Key-Coefficient of Terms, which are sorted. What cancels is gone, so a sum's parts add up to it exactly.
%
%   v(N)                        a variable of variables.pl
%   derived(Operation, Lo, Hi)  what is not linear in its arguments
%   hull(Id, Variables, Lo, Hi) a quantity of the law, of which only the bounds are kept

calculate(Value, Result), number(Value) => Result = Value.
calculate(form(Constant, Terms), Result) => Result = form(Constant, Terms).
calculate(Expression, Result) =>
    Expression =.. [Name|Given],
    maplist(calculate, Given, Arguments),
    Operation =.. [Name|Arguments],
    operated(Operation, Value),
    Result = Value.

operated(A + B, Sum) => added([A, B], Sum).
operated(A - B, Difference) => scaled(-1, B, Negative), added([A, Negative], Difference).
operated(-A, Negative) => scaled(-1, A, Negative).
operated(A * B, Product) => multiplied(A, B, Product).
operated(A rdiv B, Quotient), number(B) => Factor is 1 rdiv B, scaled(Factor, A, Quotient).
operated(A rdiv B, Quotient), A == B => Quotient = 1.
operated(A rdiv B, Quotient) =>
    ( least(B, Least), Least > 0 -> at_corners(A rdiv B, Quotient) ; throw(too_open) ).
operated(abs(A), Size) => calculate(max(A, -A), Size).
operated(max(A, B), Greater) =>
    ( ordered(A, B, _, Upper) -> Greater = Upper ; at_corners(max(A, B), Greater) ).
operated(min(A, B), Lesser) => ( ordered(A, B, Lower, _) -> Lesser = Lower ; at_corners(min(A, B), Lesser) ).
operated(Operation, Value), compound_name_arguments(Operation, choice, [Pick|Values]) =>
    (   number(Pick)
    ->  nth0(Pick, Values, Value)
    ;   Values = [First, Second],
        calculate(Second - First, Step),
        number(Step)
    ->  calculate(First + Pick * Step, Value)
    ;   maplist(bounds, Values, Los, His),
        min_list(Los, Lo),
        max_list(His, Hi),
        bounded(derived(Operation, Lo, Hi), Lo, Hi, Value)
    ).
operated(Operation, Value) =>
    Operation =.. [Name|Arguments],
    (   maplist(number, Arguments)
    ->  exact(Operation, Value)
    ;   memberchk(Name, [round, ceiling, months_after, year_first, year_last])
    ->  at_corners(Operation, Value)
    ;   type_error(monotone_function, Operation)
    ).

exact(months_after(Day, Months), Later) => months_after(Day, Months, Later).
exact(year_first(Day), First) => day_year(Day, Year), year_span(Year, First, _).
exact(year_last(Day), Last) => day_year(Day, Year), year_span(Year, _, Last).
exact(Operation, Value) => Value is Operation.

% For an operation that moves only one way as any one argument grows.
at_corners(Operation, Value) :-
    Operation =.. [Name|Arguments],
    maplist(bounds, Arguments, Los, His),
    findall(End, ( maplist(either, Los, His, Ends), Corner =.. [Name|Ends], exact(Corner, End) ), Found),
    min_list(Found, Lo),
    max_list(Found, Hi),
    bounded(derived(Operation, Lo, Hi), Lo, Hi, Value).

either(One, _, One).
either(One, Other, Other) :- Other \== One.

bounded(Key, Lo, Hi, Value) :- ( Lo =:= Hi -> Value = Lo ; Value = form(0, [Key-1]) ).

% Fails if the order is open, and no search is under way that could try both.
ordered(A, B, Lower, Upper) :-
    calculate(A - B, Difference),
    bounds(Difference, Lo, Hi),
    (   Lo >= 0
    ->  Lower = B, Upper = A
    ;   Hi =< 0
    ->  Lower = A, Upper = B
    ;   b_getval(view, within(_, _)),
        split(Difference, =<)
    ).

added(Values, Sum) :-
    gathered(Values, 0, Constant, Found),
    keysort(Found, Sorted),
    collected(Sorted, Terms),
    ( Terms == [] -> Sum = Constant ; Sum = form(Constant, Terms) ).

gathered([], Constant, Constant, []).
gathered([Value|Values], Before, Constant, Terms) :-
    ( Value = form(Own, Some) -> append(Some, Rest, Terms) ; Own = Value, Terms = Rest ),
    After is Before + Own,
    gathered(Values, After, Constant, Rest).

collected([], Terms) => Terms = [].
collected([Key-A, Same-B|Rest], Terms), Key == Same => Sum is A + B, collected([Key-Sum|Rest], Terms).
collected([_-0|Rest], Terms) => collected(Rest, Terms).
collected([Term|Rest], Terms) => Terms = [Term|More], collected(Rest, More).

scaled(Factor, Value, Product), number(Value) => Product is Factor * Value.
scaled(0, _, Product) => Product = 0.
scaled(Factor, form(Constant, Terms), Product) =>
    Scaled is Factor * Constant,
    maplist(scaled_term(Factor), Terms, ScaledTerms),
    Product = form(Scaled, ScaledTerms).

scaled_term(Factor, Key-Coefficient, Key-Product) :- Product is Factor * Coefficient.

multiplied(A, B, Product), number(A) => scaled(A, B, Product).
multiplied(A, B, Product), number(B) => scaled(B, A, Product).
multiplied(form(Constant, Terms), form(Other, Others), Product) =>
    scaled(Constant, form(Other, Others), First),
    scaled(Other, form(0, Terms), Second),
    findall(Part,
            ( member(Key1-A, Terms),
              member(Key2-B, Others),
              msort([form(0, [Key1-1]), form(0, [Key2-1])], [X, Y]),
              at_corners(X * Y, Unit),
              calculate(A * B * Unit, Part) ),
            Parts),
    added([First, Second|Parts], Product).

% A stored value as it stands in the present view.
current(Stored, Value), number(Stored) => Value = Stored.
current(form(Constant, Terms), Value) =>
    maplist(current_term, Terms, Parts),
    added([Constant|Parts], Value).

current_term(v(N)-Coefficient, Value) =>
    key_bounds(v(N), Lo, Hi),
    ( kept_open(N) -> Unit = form(0, [v(N)-1]) ; bounded(v(N), Lo, Hi, Unit) ),
    scaled(Coefficient, Unit, Value).
current_term(derived(Stored, _, _)-Coefficient, Value) =>
    Stored =.. [Name|Old],
    maplist(current, Old, Arguments),
    Operation =.. [Name|Arguments],
    operated(Operation, Unit),
    scaled(Coefficient, Unit, Value).

% A constraint is known by its variables, so they stay in their sums even where a box fixes them.
kept_open(N) :-
    b_getval(view, within(_, _)),
    constrains(N, _),
    !,
    range(N, Unit, Lo, Hi),
    Unit \== pick,
    Lo < Hi.

least(Value, Lo) :- bounds(Value, Lo, _).
greatest(Value, Hi) :- bounds(Value, _, Hi).

bounds(Value, Lo, Hi), number(Value) => Lo = Value, Hi = Value.
bounds(form(Constant, Terms), Lo, Hi) =>
    normal(Terms, Lead, Normal),
    normal_bounds(Normal, Least, Most),
    Lo is Constant + min(Lead * Least, Lead * Most),
    Hi is Constant + max(Lead * Least, Lead * Most).

% Multiples of one sum share a normal form, and so share what is known or assumed of it.
normal(Terms, Lead, Normal) :-
    Terms = [_-Lead|_],
    ( Lead == 1 -> Normal = Terms ; Factor is 1 rdiv Lead, maplist(scaled_term(Factor), Terms, Normal) ).

normal_bounds([Key-_], Lo, Hi) => key_bounds(Key, Lo, Hi).
normal_bounds(Normal, Lo, Hi) =>
    foldl(plus_term_bounds, Normal, 0-0, Summed),
    findall(Known, known_of_sum(Normal, Known), Limits),
    foldl(tighter, Limits, Summed, Lo-Hi),
    ( Lo > Hi, b_getval(view, within(_, _)) -> throw(impossible) ; true ).

plus_term_bounds(Key-Coefficient, Lo0-Hi0, Lo-Hi) :-
    key_bounds(Key, Least, Most),
    Lo is Lo0 + min(Coefficient * Least, Coefficient * Most),
    Hi is Hi0 + max(Coefficient * Least, Coefficient * Most).

tighter(Lo1-Hi1, Lo2-Hi2, Lo-Hi) :-
    Lo is max(Lo1, Lo2),
    Hi is min(Hi1, Hi2).

compared(A =< B, Truth) => signed(B - A, =<, Truth).
compared(A >= B, Truth) => signed(A - B, =<, Truth).
compared(A < B, Truth) => signed(B - A, <, Truth).
compared(A > B, Truth) => signed(A - B, <, Truth).
compared(A =:= B, Truth) => ( decided(A =< B) -> compared(A >= B, Truth) ; Truth = false ).
compared(A =\= B, Truth) => ( decided(A < B) -> Truth = true ; compared(A > B, Truth) ).

decided(Comparison) :- compared(Comparison, Truth), Truth == true.

% Whether zero stands in the Order, < or =<, to the expression.
signed(Expression, Order, Truth) :-
    calculate(Expression, Value),
    bounds(Value, Lo, Hi),
    (   call(Order, 0, Lo)
    ->  Truth = true
    ;   \+ call(Order, 0, Hi)
    ->  Truth = false
    ;   b_getval(view, View),
        ( View == possibly -> Truth = true ; View == surely -> Truth = false ; split(Value, Order) )
    ).

% Asks the search to try both sides. A choice among readings is split itself, which loses nothing.
split(form(Constant, Terms), Order) :-
    (   Terms \= [_, _, _, _|_],
        member(Key-_, Terms),
        Key \= hull(_, _, _, _),
        open_pick(Key, Pick)
    ->  halves(Pick, Parts),
        throw(split([Pick-1], Parts))
    ;   normal(Terms, Lead, Normal),
        normal_bounds(Normal, Lo, Hi),
        Point is -Constant rdiv Lead,
        ( Normal = [v(N)-_] -> step(N, Step) ; finest_step(Step) ),
        (   ( Lead > 0 -> Order == (=<) ; Order == (<) )
        ->  Above is ceiling(Point rdiv Step) * Step
        ;   Above is (floor(Point rdiv Step) + 1) * Step
        ),
        Below is Above - Step,
        ( Normal = [v(N)-_] -> maplist(add_fact, [breakpoint(N, Below), breakpoint(N, Above)]) ; true ),
        % A bound may lie between two steps.
        Top is max(Lo, Below),
        Bottom is min(Hi, Above),
        throw(split(Normal, [Lo-Top, Bottom-Hi]))
    ).

variables_in(Term, Variables) :- distinct_values(v(N), sub_term(v(N), Term), Variables).

open_pick(Term, v(N)) :-
    sub_term(v(N), Term),
    range(N, pick, _, _),
    key_bounds(v(N), Lo, Hi),
    Lo < Hi.

% No conflict bears on it, so it may bound other values.
firm(Value) :- \+ open_pick(Value, _).
