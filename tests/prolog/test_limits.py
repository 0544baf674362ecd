import pytest

MIB = 1024**2
STUBBORN = "stubborn(Goal) :- repeat, catch(Goal, _, true), fail.\n"
GROWING = "between(1, inf, N), length(L, 10000), assertz(kept(N, L)), fail"

MISBEHAVIOUR = {
    "a loop": ("repeat, fail", {"cpu_seconds": 0.2}, "timeout"),
    "a loop that masks signals": (
        "on_signal(xcpu, _, ignore), repeat, fail",
        {"cpu_seconds": 0.2},
        "timeout",
    ),
    "sleep": ("sleep(100)", {"wall_seconds": 0.2}, "timeout"),
    "a growing database": (GROWING, {"memory_bytes": 100 * MIB}, "memory"),
    "a growing stack": ("numlist(1, 100000000, L), print(L)", {"memory_bytes": 100 * MIB}, "memory"),
    "a flood": ("writeln(flood)", {"output_bytes": 10_000}, "output_limit"),
    "a flood of errors": ("writeln(user_error, flood)", {"output_bytes": 10_000}, "output_limit"),
    "a swarm of threads": ("thread_create(sleep(100), _, [c_stack(200000)])", {}, "blocked"),
}


@pytest.mark.parametrize("name", MISBEHAVIOUR)
def test_a_limit_holds_against_a_program_that_catches_everything(new_pool, name):
    goal, limits, status = MISBEHAVIOUR[name]
    pool = new_pool(**limits)
    execution = pool.submit(f"{STUBBORN}:- stubborn(({goal})).").result()
    assert execution.status == status
    assert max(len(execution.stdout), len(execution.stderr)) <= limits.get("output_bytes", MIB)
    assert pool.submit(":- write(next), halt.").result().stdout == "next"


def test_a_stack_overflow_is_the_reason_only_if_nothing_was_printed(run):
    overflow = ":- set_prolog_flag(stack_limit, 1000000).\ndeep :- deep, deep.\n:- deep.\n"
    assert run(overflow).status == "memory"
    assert run(overflow + ":- writeln(answer).").status == "finished"


def test_output_up_to_the_limit_is_kept_whole(new_pool):
    pool = new_pool(output_bytes=1000)
    at, past = (pool.submit(f":- tab({size}), halt.").result() for size in (1000, 1001))
    assert (at.status, len(at.stdout)) == ("finished", 1000)
    assert past.status == "output_limit"


def test_a_program_past_the_size_limit_is_not_run(new_pool):
    program = ":- write('é'), halt."
    pool = new_pool(program_bytes=len(program.encode()))
    assert pool.submit(program).result().stdout == "é"
    refused = pool.submit(program + " ").result()
    assert (refused.status, refused.stdout) == ("blocked", "")
    assert "longer than" in refused.stderr
