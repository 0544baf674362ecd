% The goals that a rule may use, and the safe form of each.

pure_goal(Goal, Safe) :-
    functor(Goal, Name, Arity),
    (   memberchk(Name/Arity, [(<)/2, (=:=)/2, (=<)/2, (=\=)/2, (>)/2, (>=)/2, (is)/2])
    ->  Safe = calculated(Goal)
    ;   memberchk(Name/Arity, [(==)/2, (@<)/2, (@=<)/2, (@>)/2, (@>=)/2, (\=)/2, (\==)/2])
    ->  Safe = compared(Goal)
    ;   Goal = format(Sink, Format, Arguments)
    ->  Safe = formatted(Sink, Format, Arguments)
    ;   memberchk(Name/Arity,
                  [ (=)/2, append/3, atom/1, atom_chars/2, atom_codes/2, atom_concat/3, atom_length/2,
                    atom_number/2, atom_string/2, atomic_list_concat/2, atomic_list_concat/3,
                    between/3, fail/0, false/0, first_day_year/2, integer/1, is_before/2,
                    last_day_year/2, length/2, member/2, memberchk/2, nonvar/1, nth0/3, nth1/3, number/1,
                    number_codes/2, number_string/2, numlist/3, split_string/4, string/1, string_concat/3,
                    string_length/2, string_to_atom/2, sub_atom/5, sub_string/5, succ/2, true/0, var/1 ])
    ->  Safe = Goal
    ).

% Functions such as random/1 and cputime/0 would make the facts differ from run to run.
calculated(Goal) :-
    Goal =.. [_|Sides],
    maplist(plain_expression, Sides),
    call(Goal).

plain_expression(Expression) :-
    (   ( var(Expression) ; number(Expression) )
    ->  true
    ;   named(Expression, [*, +, -, /, //, abs, ceiling, div, floor, max, min, mod, round, truncate])
    ->  Expression =.. [_|Arguments],
        maplist(plain_expression, Arguments)
    ;   throw(error(type_error(evaluable, Expression), _))
    ).

% Comparing an unknown would fail quietly and lose the facts.
compared(Goal) :-
    (   arg(_, Goal, Side),
        var(Side)
    ->  throw(error(instantiation_error, _))
    ;   call(Goal)
    ).

% Only into text, and without the directives that call goals.
formatted(Sink, Format, Arguments) :-
    (   nonvar(Sink),
        ( Sink = atom(_) ; Sink = string(_) ),
        text_to_string(Format, Text),
        string_codes(Text, Codes),
        plain_format(Codes)
    ->  format(Sink, Text, Arguments)
    ;   throw(error(permission_error(use, format, Format), _))
    ).

plain_format([]).
plain_format([Code|Codes]) :-
    ( Code == 0'~ -> format_directive(Codes, Rest) ; Rest = Codes ),
    plain_format(Rest).

format_directive([Code|Codes], Rest) :-
    (   between(0'0, 0'9, Code)
    ->  format_directive(Codes, Rest)
    ;   Code == 0'`
    ->  Codes = [_, 0't|Rest]
    ;   memberchk(Code, `adstw|+`),
        Rest = Codes
    ).

% SARA's own helpers.
first_day_year(Year, Day) :-
    string_concat(Year, "-01-01", Day).

last_day_year(Year, Day) :-
    string_concat(Year, "-12-31", Day).

is_before(Earlier, Later) :-
    maplist(atom_string, [One, Other], [Earlier, Later]),
    One @=< Other.
