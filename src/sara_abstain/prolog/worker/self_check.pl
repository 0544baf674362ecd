% What nearly every program needs of SWI-Prolog. A worker runs this once under the portable guard, so that a
% version that needs an unlisted C predicate for it stops the worker and is not held against each program.
:- module(sandbox_trial, []).
:- set_module(base(system)).
:- use_module(library(lists)).
:- consult(library(gensym)).                        % Not loaded yet.
:- initialization(main, main).

:- dynamic amount/1.
:- discontiguous amount/1.
amount(1).

:- table total/1.
total(Total) :- findall(Amount, amount(Amount), Amounts), sum_list(Amounts, Total).

main(_) :-
    assertz(amount(2.5)),
    forall(setof(Total, total(Total), [Sum]), format("~2f ~w~n", [Sum, "text"])),
    aggregate_all(count, amount(_), Count),
    print(Count),
    retractall(amount(_)),
    halt(0).

:- deliberate_mistake_of_the_trial(Singleton).
:- deliberate mistake of the trial.
