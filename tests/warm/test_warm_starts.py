"""A command from the fork server behaves as one from a new interpreter."""

import os

import psutil
import pytest
from running import command, kill_when


@pytest.fixture
def script(tmp_path):
    def write(code):
        (tmp_path / "script.py").write_text(f"import atexit, os, sys, time\n{code}", "utf-8")
        return tmp_path / "script.py"

    return write


def test_it_has_the_callers_arguments_streams_folder_and_variables(script, tmp_path):
    path = script("atexit.register(print, input(), sys.argv[1], os.environ['WORD'], os.getcwd()); 1 / 0")
    options = {"input": "typed", "cwd": tmp_path, "env": os.environ | {"WORD": "set"}, "check": False}
    done = command("python", path, "two words", **options)
    assert (done.returncode, done.stdout) == (1, f"typed two words set {tmp_path}\n")
    assert "ZeroDivisionError" in done.stderr


def test_inspect_is_loaded_and_the_plugin_is_not_unless_a_variable_needs_a_new_interpreter(script):
    path = script("print('inspect_ai' in sys.modules, 'sara_abstain' in sys.modules)")
    assert command("python", path).stdout == "True False\n"
    assert command("python", path, env=os.environ | {"PYTHONHASHSEED": "7"}).stdout == "False False\n"


def test_a_killed_command_is_gone_and_had_no_chance_to_tidy_up(script, tmp_path):
    mark = tmp_path / "pid"
    path = script(
        "os.symlink(str(os.getpid()), sys.argv[1])\ntry: time.sleep(100)\nfinally: os.remove(sys.argv[1])"
    )
    kill_when(mark.is_symlink, "python", path, mark)
    assert not psutil.pid_exists(int(mark.readlink().name))
