% Lets rules be written in plain arithmetic, though the values that they meet may be open.

:- meta_predicate all_of(?, 0, -), sum_of(?, 0, -), sum_over(?, 0, 0, -), measure_spans(?, 0, 0, 2, -),
                  distinct_values(?, 0, -), each(?, 0), viewed(+, 0), surely(0), possibly(0), untraced(0).

% The tests at which a doubt may end. Each is called as once/1 would call it. See doubts/nodes.pl.
is_node(aged(_, _, _)).
is_node(blind(_, _)).
is_node(claimed(_, _)).
is_node(covered_work(_, _, _)).
is_node(dependent(_, _, _, _)).
is_node(employer(_, _, _)).
is_node(filing_status(_, _, _, _)).
is_node(has_income(_, _)).
is_node(head_of_household(_, _)).
is_node(itemizes(_, _)).
is_node(joint_return(_, _, _)).
is_node(kinds_of_work(_, _)).
is_node(live_together(_, _, _, _)).
is_node(lives_at_cost_of(_, _, _, _)).
is_node(lives_in_home_of(_, _, _, _)).
is_node(maintains(_, _, _)).
is_node(nonresident_alien(_, _)).
is_node(pays_and_employs(_, _)).
is_node(qualifying_child(_, _, _)).
is_node(spouse(_, _, _)).
is_node(surviving_spouse(_, _)).
is_node(unmarried(_, _)).

opened(Result is Expression, Expression, calculate(Expression, Result)).
opened(A < B, A-B, decided(A < B)).
opened(A > B, A-B, decided(A > B)).
opened(A =< B, A-B, decided(A =< B)).
opened(A >= B, A-B, decided(A >= B)).
opened(A =:= B, A-B, decided(A =:= B)).
opened(A =\= B, A-B, decided(A =\= B)).

all_numbers([Last], number(Last)) :- !.
all_numbers([First|Rest], (number(First), Tests)) :- all_numbers(Rest, Tests).

:- dynamic expanding/0.

goal_expansion(Goal, node(Goal)) :-
    is_node(Goal),
    expanding.
goal_expansion(Goal, ( Plain -> Goal ; Open )) :-
    opened(Goal, Inputs, Open),
    expanding,
    term_variables(Inputs, Variables),
    all_numbers(Variables, Plain).
