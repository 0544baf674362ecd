import asyncio

import pytest

from benchmarks.soak import soak
from sara_abstain.errors import UserError
from sara_abstain.prolog import Pool, PrologStartError, pool, require_prolog

ENTRIES = """
:- module(entries, [echo/1]).
:- write(loading).
:- at_halt(write(unloading)).
echo(Text) :- string(Text), write(Text).
never(_) :- fail.
raise(_) :- throw(oops).
spin(_) :- repeat, fail.
remove(File) :- delete_file(File).
"""


@pytest.fixture
def entries(tmp_path):
    path = tmp_path / "it's é.pl"
    path.write_text(ENTRIES)
    return path


@pytest.mark.parametrize("text", ["", "two\nlines\r\n", "\ufeff\"'). halt. % é😀\0"])
def test_an_entry_gets_its_text_unchanged(new_pool, entries, text):
    execution = new_pool((entries,)).call("echo", text).result()
    assert (execution.status, execution.stdout, execution.stderr) == ("finished", text, "")


def test_an_entrys_exit_code_tells_success_from_failure_and_error(new_pool, entries):
    call = new_pool((entries,)).call
    codes = [call(f"entries:{name}", "").result().exit_code for name in ("echo", "never", "raise")]
    assert codes == [0, 1, 2]


def test_an_entry_has_the_same_limits_and_guard_as_a_program(new_pool, entries):
    call = new_pool((entries,), cpu_seconds=0.2).call
    assert call("entries:spin", "").result().status == "timeout"
    assert call("entries:remove", str(entries)).result().status == "blocked"
    assert entries.exists()


def test_plain_files_load_into_user_from_the_given_directory(new_pool, tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/start.pl").write_text(":- exists_directory(rules), [rules/fees].")
    (tmp_path / "rules/fees.pl").write_text(":- discontiguous rate/1.\nfee(X) :- rate(R), X is 2 * R.")
    submit = new_pool((tmp_path / "rules/start.pl",), tmp_path).submit
    assert [submit(f"rate({n}).\n:- fee(X), write(X), halt.").result().stdout for n in (1, 2)] == ["2", "4"]


@pytest.mark.parametrize(("source", "cause"), [(None, "does not exist"), ("broken( .", "Syntax error")])
def test_a_worker_that_cannot_start_is_an_error_of_the_harness(tmp_path, source, cause):
    if source:
        (tmp_path / "rules.pl").write_text(source)
    with Pool((tmp_path / "rules.pl",)) as broken, pytest.raises(PrologStartError, match=cause):
        broken.submit("a.").result()


def test_a_cancelled_job_is_dropped(new_pool):
    one = new_pool()
    one.submit(":- sleep(0.2).")
    assert one.submit(":- sleep(100).").cancel()
    assert one.submit(":- write(a), halt.").result(timeout=30).stdout == "a"


def test_closing_ends_every_job_without_blaming_a_program(new_pool):
    one = new_pool()
    one.submit("a.").result()
    running, waiting = one.submit(":- sleep(100)."), one.submit("a.")
    while not running.running():
        pass
    one.close()
    assert isinstance(running.exception(), RuntimeError)
    assert waiting.cancelled()
    with pytest.raises(RuntimeError, match="closed"):
        one.submit("a.")


def test_the_event_loop_runs_while_a_program_does():
    async def ticks_during_a_program():
        job = asyncio.wrap_future(pool().submit(":- sleep(0.3)."))
        ticks = 0
        while not job.done():
            ticks += 1
            await asyncio.sleep(0.01)
        return ticks

    assert asyncio.run(ticks_during_a_program()) > 1


def test_the_same_files_share_a_pool(entries):
    assert pool((entries,)) is pool((entries,))
    assert pool((entries,)) is not pool()


def test_without_swipl_the_error_gives_this_systems_install_command(monkeypatch, tmp_path):
    (tmp_path / "brew").touch(mode=0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(UserError, match="brew install swi-prolog"):
        require_prolog()


def test_a_misspelt_guard_is_refused(monkeypatch):
    monkeypatch.setenv("SARA_ABSTAIN_GUARD", "none")
    with pytest.raises(UserError, match="'kernel' or 'portable'"):
        require_prolog()


def test_no_result_is_wrong_or_lost_among_misbehaving_programs(guard):
    outcome = soak(programs=160)
    assert outcome.wrong == []
    assert outcome.statuses.total() == 160
    assert set(outcome.statuses) == {"finished", "timeout", "memory", "output_limit", "blocked"}
