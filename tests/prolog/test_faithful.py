from functools import cache

import pytest

from benchmarks.runner import run_in_swipl, sample_program

IDIOMS = {
    "an empty program": "",
    "no halt": ":- write(42).",
    "no halt after a full line": ":- writeln(42).",
    "halt in a directive": ":- writeln(a), halt.\n:- writeln(b).",
    "halt with a code": ":- write(a), halt(3).",
    "halt inside catch": ":- catch(halt(4), _, true), writeln(after).",
    "halt after errors": "broken( .\n:- nope.\n:- writeln(a).\n:- halt.",
    "at_halt": ":- at_halt(writeln(bye)).\n:- writeln(hi).",
    "initialization/1": ":- initialization(main).\n:- writeln(a).\nmain :- writeln(b).",
    "initialization/1 that halts": ":- initialization(main).\nmain :- writeln(b), halt.",
    "initialization/1 that raises": ":- initialization(main).\nmain :- write(b), X is foo + 1, write(X).",
    "initialization main": ":- initialization(main, main).\nmain :- write(a).",
    "main/1": ":- initialization(main, main).\nmain(Arguments) :- print(Arguments).",
    "initialization main that fails": ":- initialization(main, main).\nmain :- write(a), fail.",
    "initialization main that raises": ":- initialization(main, main).\nmain :- write(a), throw(oops).",
    "initialization main twice": ":- initialization(write(a), main).\n:- initialization(write(b), main).",
    "initialization program": ":- initialization(write(a), program).",
    "no main at all": ":- initialization(main).",
    "a query as a directive": "?- X is 6 * 7, writeln(X).",
    "an uncaught ball": ":- writeln(a).\n:- throw(ball).\n:- writeln(b).",
    "abort": ":- writeln(a), abort.\n:- writeln(b).",
    "a module": ":- module(fees, [fee/1]).\nfee(3).\n:- fee(X), writeln(X).",
    "a module named main": ":- module(main, [main/0]).\n:- initialization(main, main).\nmain :- write(a).",
    "a module named date": ":- module(date, [day/1]).\nday(1).\n:- day(X), sum_list([X], S), write(S).",
    "optimise": ":- set_prolog_flag(optimise, true).\na :- X is 2 ** 3 / 5, write(X).\n:- a.",
    "an error with a backtrace": ":- initialization(main).\nmain :- catch_with_backtrace(atom_length(_, _), "
    "error(E, _), print(E)).",
    "a shebang": "#!/usr/bin/env swipl\n:- writeln(a).",
    "a byte order mark": "\ufeff:- writeln(a).",
    "Windows line ends": "a(1).\r\n:- a(X),\r\n writeln(X).\r\n",
    "an unclosed comment": ":- writeln(a).\n/* and then",
    "a NUL": ":- writeln(a).\n% \0\n:- writeln(b).",
    "end_of_file": ":- writeln(a).\nend_of_file.\n:- writeln(b).",
    "non-ASCII": "% § 1 — ≤\nné('Zoë €😀').\n:- né(X), upcase_atom(X, U), atom_length(X, N), print(U-N).",
    "an encoding directive": ":- encoding(utf8).\n:- writeln('§').",
    "line numbers": "\n:- source_location(_, Line), writeln(Line).",
    "formats": ':- format("~2f ~D ~a~t~20|~e ~s~n", [2.345, 1234567, a, 1.5, `abc`]).',
    "format calling a goal": ':- format("~@~n", [write(a)]).',
    "print and portray": "portray(secret) :- write(hidden).\n:- print(f(secret, 'A b')).",
    "listing": 'a(1).\na(2) :- b.\n:- listing(a/1), portray_clause(f(_, "s")).',
    "messages": ':- print_message(error, format("x", [])), writeln(a).\n:- halt.',
    "user_error": ":- write(a), write(user_error, b).",
    "with_output_to": ":- with_output_to(string(S), write(a)), print(S).",
    "reading stdin": ":- read(X), get_char(C), read_line_to_string(user_input, L), print([X, C, L]).",
    "double_quotes": ':- set_prolog_flag(double_quotes, codes).\n:- print("ab").',
    "flags": ":- forall(member(F, [stack_limit, optimise]), (current_prolog_flag(F, V), print(V))).",
    "operators": ":- op(700, xfx, owes).\na owes b.\n:- X owes Y, print(X owes Y).",
    "big numbers": ":- X is 7 ** 80, Y is 1 rdiv 3 + 1, Z is 10 / 4, print([X, Y, Z]).",
    "operators called as goals": ":- forall(member(Op, [=:=, =<, >=, ==, =@=, @=<, is]), call(Op, 1, 1)),\n"
    "_{a: X} :< _{a: 1}, _{a: X} >:< _{b: 2}, print(X).",
    "a signal handler": ":- on_signal(int, _, throw), write(a).",
    "timing and statistics": ":- time(write(a)), statistics(cputime, _), statistics, garbage_collect.",
    "the autoloaded round/2": ":- round(2.5, X), sumlist([1, X], S), print(S).",
    "aggregation": ":- aggregate_all(max(X-Y), member(X-Y, [1-a, 3-b]), M), print(M).",
    "use_module": ":- use_module(library(lists)).\n:- use_module(library(dcg/basics)).\n"
    ":- phrase(integer(X), `12`), print(X).",
    "consulting a library": ":- [library(ordsets)].\n:- list_to_ord_set([b, a], S), print(S).",
    "a missing library": ":- use_module(library(no_such)).\n:- writeln(a).",
    "a missing file": ":- consult('no_such.pl').\n:- [no/such].\n:- open(no_such, read, _).\n:- writeln(a).",
    "redefining library predicates": "append(_, _, mine).\nmember(mine, _).\nlast(_, mine).\n"
    ":- append([], [], X), member(Y, [a]), sum_list([1], Z), print(X-Y-Z).",
    "redefining after use": ":- last([1], X), print(X).\nlast(_, mine).\n:- last([1], X), print(X).",
    "redefining an import": ":- use_module(library(lists)).\nsubtract(A, B, C) :- C is A - B.\n"
    ":- subtract(3, 1, X), print(X).",
    "redefining built-ins": "length(_, mine).\nsucc(_, mine).\n:- length([], X), succ(1, Y), print(X-Y).",
    "names that a guard replaces": "see(a).\ntell(b).\nshell(c, d).\nappend(e).\nopen(x, y, z).\nrefuse(f).\n"
    ":- see(A), tell(B), shell(C, _), append(E), refuse(F), print([A, B, C, E, F]).",
    "an empty user module": ":- findall(P, (member(P, [pyrun/2, run/0, refuse/0, append/3]), "
    "current_predicate(P)), Ps), print(Ps).",
    "discontiguous clauses": "a(1).\nb(1).\na(2).\n:- findall(X, a(X), Xs), print(Xs).",
    "assert": ":- dynamic a/1.\n:- assertz((a(X) :- X = 1)), a(Y), retractall(a(_)), print(Y).",
    "goals built at run time": ":- G =.. [format, '~w', [a]], call(G), term_to_atom(H, 'write(b)'), H.",
    "global variables": ":- nb_setval(k, 1), nb_getval(k, X), flag(f, Y, 2), recorda(r, 3), print(X-Y).",
    "term expansion": "term_expansion(twice(X), [X, X]).\ntwice(a).\n:- forall(a, write(a)).",
    "lambdas": "p(L) :- Y = 1, maplist([X, Z]>>(Z is X + Y), [1, 2], L).\n:- p(L), print(L).",
    "dicts": "p(X) :- D = _{a: 1}, X = D.a.\n:- p(X), print(X).",
    "dates": ":- date_time_stamp(date(2017, 3, 1, 0, 0, 0, 0, -, -), S), parse_time('2017-03-02', T),\n"
    "D is T - S, stamp_date_time(S, U, 'UTC'), format_time(atom(A), '%d %B %Y', U), print(D-A).",
    "coroutines": ":- dif(X, a), freeze(X, write(woken)), when(ground(X), write(too)), X = b.",
    "assertion": ":- catch(assertion(fail), _, write(caught)), debug(topic, 'x', []).",
    "seeded random numbers": ":- set_random(seed(1)), random_between(1, 1000, X), print(X).",
    "tabling": ":- table p/2.\np(X, Y) :- p(X, Z), e(Z, Y).\np(X, Y) :- e(X, Y).\ne(1, 2).\ne(2, 1).\n"
    ":- setof(Y, p(1, Y), Ys), print(Ys).",
    "clpfd": ":- use_module(library(clpfd)).\n:- X in 1..9, X * X #= 49, label([X]), print(X).",
    "clpr": ":- use_module(library(clpr)).\n:- {X = 2 * Y + 1, Y = 3}, print(X).",
    "call_with_time_limit": ":- initialization(main, main).\nmain :- call_with_time_limit(5, write(a)),\n"
    "catch(call_with_time_limit(0.05, (repeat, fail)), E, print(E)).",
    "inference limits": ":- call_with_inference_limit((repeat, fail), 1000, R), print(R).",
    "threads": ":- initialization(main, main).\nmain :- thread_create(write(a), T), thread_join(T).",
    "the benchmark's program": sample_program(0),
}
NEEDING_C_EXTENSIONS = {
    "regular expressions": ':- re_matchsub("(?<n>\\\\d+)", "a12", M, []), get_dict(n, M, N), print(N).',
    "hashes": ":- use_module(library(sha)).\n:- sha_hash(a, H, []), print(H).",
}
in_swipl = cache(run_in_swipl)


def assert_same_as_swipl(execution, program):
    plain = in_swipl(program)
    assert (execution.status, execution.stdout) == ("finished", plain.stdout), execution.stderr
    assert execution.exit_code == plain.returncode


@pytest.mark.parametrize("idiom", IDIOMS)
def test_a_program_prints_and_exits_as_under_swipl(run, idiom):
    assert_same_as_swipl(run(IDIOMS[idiom]), IDIOMS[idiom])


@pytest.mark.parametrize("idiom", NEEDING_C_EXTENSIONS)
def test_only_the_kernel_guard_lets_a_program_load_c_extensions(run, guard, idiom):
    program = NEEDING_C_EXTENSIONS[idiom]
    if guard == "kernel":
        assert_same_as_swipl(run(program), program)
    else:
        assert run(program).status == "blocked"


def test_errors_name_the_line_of_the_program(run):
    assert "program.pl:2:" in run("a.\n:- nope.").stderr


def test_text_that_is_not_valid_unicode_still_runs(run):
    assert run("% \ud800\n:- put_code(0'a), halt.").stdout == "a"
