"""The portable guard on a SWI-Prolog that has C predicates which its list does not know."""

import subprocess
import sys

import pytest

from sara_abstain.prolog import Pool, PrologStartError
from sara_abstain.prolog.protocol import REFUSAL_SIGNAL

CALL_OF_A_NEW_PREDICATE = """
import ctypes, sys
from pyswip import core
from sara_abstain.prolog.worker import embedding, portable_guard

module, name = sys.argv[1:]
embedding.start(0)
succeed = ctypes.CFUNCTYPE(core.foreign_t)(lambda: True)
embedding.goal("set_prolog_flag(access_level, system)")()
core.PL_register_foreign_in_module(module, name, 0, succeed, 0)
embedding.goal("set_prolog_flag(access_level, user)")()
call = embedding.goal(f"'{module}':'{name}', writeln(ran), flush_output")
call()
portable_guard.install()
call()
"""


@pytest.fixture(autouse=True)
def portable(monkeypatch):
    monkeypatch.setenv("SARA_ABSTAIN_GUARD", "portable")


@pytest.mark.parametrize(
    ("module", "name"),
    [
        ("system", "novelty"),
        ("system", "$novelty"),
        ("system", "atom_length"),  # Listed with another arity.
        ("time", "novelty"),
        ("time", "ttyflush"),  # Listed in another module.
        ("user", "novelty"),
        ("$syspreds", "novelty"),
    ],
)
def test_a_c_predicate_that_is_not_listed_is_refused(module, name):
    command = [sys.executable, "-c", CALL_OF_A_NEW_PREDICATE, module, name]
    result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (-REFUSAL_SIGNAL, "ran\n"), result.stderr
    assert name in result.stderr


@pytest.mark.parametrize(
    "step", ["system:load_files(_, _)", "'$messages':print_message(_, _)", "system:halt(_)"]
)
def test_a_prolog_that_needs_an_unlisted_predicate_for_every_program_does_not_start(tmp_path, step):
    newer = tmp_path / "newer.pl"
    newer.write_text(f":- '$wrap_predicate'({step}, newer, _, Old, (reset_profiler, Old)).")
    with Pool((newer,)) as pool, pytest.raises(PrologStartError) as error:
        pool.submit("a.").result()
    assert "refused reset_profiler/0" in str(error.value)
    assert "swi-prolog=9.2.9" in str(error.value)


def test_no_signal_handler_is_installed():
    with Pool() as pool:
        program = ":- on_signal(usr2, _, throw), on_signal(usr2, Handler, Handler), print(Handler), halt."
        assert pool.submit(program).result().stdout == "default"
