% Runs the rules that generate facts, once. A rule's body is rebuilt from pure goals, and its calls to the
% text's own predicates go through given/1, so it can reach neither the law nor the system.

:- dynamic given/1, defined/2, event_id/1, split_done/1, id_parts/4.

grounding_limits(200000, 5000000).  % facts, and inferences for each rule

generated_facts(_, [], []) :-
    !.
generated_facts(Units, Rules, Facts) :-
    forall(( member(_-Head, Units) ; member(_-(Head :- _), Rules) ), define(Head)),
    maplist(safe_rule, Rules, Safe),
    \+ problem(_),
    forall(member(_-Head, Units), assertz(given(Head))),
    forall(member(_-(Head :- Body), Safe), assertz((given(Head) :- Body))),
    % Events come first, since a rule may derive a role from the id of its event.
    rule_facts(Safe, event(_, _), 0, Events),
    distinct_values(Id,
                    ( member(_-Head, Units), vocabulary(Head, event(Id, _)) ; member(event(Id, _), Events) ),
                    Ids),
    forall(member(Id, Ids), assertz(event_id(Id))),
    length(Events, Count),
    rule_facts(Safe, mark(_, _), Count, Marks),
    rule_facts(Safe, role(_, _, _), Count, Roles),
    append([Events, Marks, Roles], Facts).

define(Head) :-
    functor(Head, Name, Arity),
    add_fact(defined(Name, Arity)).

rule_facts([], _, _, []).
rule_facts([Line-(Head :- Body)|Rules], Shape, Before, Facts) :-
    (   vocabulary(Head, Fact),
        subsumes_term(Shape, Fact)
    ->  grounding_limits(MostFacts, _),
        Room is MostFacts - Before,
        catch(rule_solutions(Fact, Body, Room, Found), Error, ( report_rule(Error, Line), fail ))
    ;   Found = []
    ),
    length(Found, Count),
    After is Before + Count,
    append(Found, Rest, Facts),
    rule_facts(Rules, Shape, After, Rest).

% A rule that cannot list its events is asked about each event in turn.
rule_solutions(Fact, Body, Room, Facts) :-
    arg(1, Fact, Id),
    catch(bounded_solutions(Fact, Body, Room, Facts),
          error(instantiation_error, Context),
          (   event_id(_)
          ->  bounded_solutions(Fact, ( event_id(Id), Body ), Room, Facts)
          ;   throw(error(instantiation_error, Context))
          )).

bounded_solutions(Fact, Goal, Room, Facts) :-
    grounding_limits(_, Inferences),
    Most is max(0, Room) + 1,
    call_with_inference_limit(findall(Fact, limit(Most, Goal), Facts), Inferences, Outcome),
    (   ( Outcome == inference_limit_exceeded ; length(Facts, Most) )
    ->  throw(endless)
    ;   true
    ).

report_rule(Error, Line) :-
    (   ( Error == endless ; Error = error(resource_error(_), _) )
    ->  grounding_limits(MostFacts, _),
        report(Line, 'the rule does not end, or the rules give over ~w facts', [MostFacts])
    ;   Error = error(What, _)
    ->  report(Line, 'the rule raised ~w', [term(What)])
    ;   throw(Error)
    ).

safe_rule(Line-(Head :- Body), Line-(Head :- Safe)) :-
    safe_body(Line, Body, Safe).

safe_body(Line, Body, Safe) :-
    (   \+ predicate_term(Body)
    ->  report(Line, 'forbidden goal ~w', [term(Body)])
    ;   Body = (Split, Rest),
        subsumes_term(split_string(_, _, _, _), Split)
    ->  Split = split_string(Text, Separators, Padding, Parts),
        leading_tests(Rest, Tests),
        safe_body(Line, Rest, SafeRest),
        Safe = (split_id(Text, Separators-Padding, Parts, Tests), SafeRest)
    ;   control(Body, Goals, Safe, SafeGoals)
    ->  maplist(safe_body(Line), Goals, SafeGoals)
    ;   functor(Body, Name, Arity),
        ( defined(Name, Arity) ; vocabulary(Body, _) )
    ->  Safe = given(Body)
    ;   pure_goal(Body, Safe)
    ->  true
    ;   functor(Body, Name, Arity),
        report(Line, 'forbidden or unknown goal ~w/~w', [Name, Arity])
    ).

control((A, B), [A, B], (X, Y), [X, Y]).
control((A ; B), [A, B], (X ; Y), [X, Y]).
control((A -> B), [A, B], (X -> Y), [X, Y]).
control(\+ A, [A], \+ X, [X]).
control(once(A), [A], once(X), [X]).
control(forall(A, B), [A, B], forall(X, Y), [X, Y]).
control(findall(Template, A, List), [A], findall(Template, X, List), [X]).

body_goal(Body, Goal) :-
    predicate_term(Body),
    (   control(Body, Goals, _, _)
    ->  member(Part, Goals),
        body_goal(Part, Goal)
    ;   Goal = Body
    ).

leading_tests(Body, Tests) :-
    (   subsumes_term((_ == _, _), Body)
    ->  Body = (Test, Rest),
        Tests = [Test|More],
        leading_tests(Rest, More)
    ;   subsumes_term(_ == _, Body)
    ->  Tests = [Body]
    ;   Tests = []
    ).

% Splitting an unknown text means splitting every event's id. The tests that follow become a look-up, so that
% matching each payment to its service takes linear time.
split_id(Text, Separators-Padding, Parts, Tests) :-
    (   var(Text),
        event_id(_)
    ->  split_all_ids(Separators-Padding),
        maplist(assume_equal, Tests),
        term_hash(Parts, Hash),
        id_parts(Hash, Separators-Padding, Parts, Text)
    ;   split_string(Text, Separators, Padding, Parts)
    ).

assume_equal(Same == Same).

split_all_ids(Way) :-
    split_done(Way),
    !.
split_all_ids(Separators-Padding) :-
    forall(( event_id(Id), split_string(Id, Separators, Padding, Parts), term_hash(Parts, Hash) ),
           assertz(id_parts(Hash, Separators-Padding, Parts, Id))),
    assertz(split_done(Separators-Padding)).
