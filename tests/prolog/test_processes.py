import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

LOOP = ":- repeat, catch((repeat, fail), _, true), fail."
HELLO = ":- write(hello), halt."


def wait_for(condition):
    deadline = time.monotonic() + 8  # Less than the CPU limit, which would end a loop anyway.
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def started(pool):
    """The worker of a new pool."""
    others = psutil.Process().children()
    pool.submit(HELLO).result()
    (worker,) = set(psutil.Process().children()) - set(others)
    return worker


def python(code, **options):
    header = "from sara_abstain.prolog import pool\n"
    return subprocess.Popen(
        [sys.executable, "-P", "-c", header + code], stdout=subprocess.PIPE, text=True, **options
    )


@pytest.mark.parametrize("victim", ["worker", "child"])
def test_a_kill_in_mid_program_costs_only_that_program(new_pool, victim):
    pool = new_pool()
    worker = started(pool)
    looping, waiting = pool.submit(LOOP), pool.submit(HELLO)
    (child,) = wait_for(worker.children)
    wait_for(lambda: child.cpu_times().user > 0.02)
    {"worker": worker, "child": child}[victim].kill()
    assert looping.result().status == "crashed"
    assert waiting.result().stdout == "hello"
    wait_for(lambda: is_gone(child))


def test_a_worker_that_died_while_idle_costs_nothing(new_pool):
    pool = new_pool()
    started(pool).kill()
    assert pool.submit(HELLO).result().stdout == "hello"


@pytest.mark.parametrize("end", [None, signal.SIGINT, signal.SIGKILL])
def test_no_process_outlives_the_eval(guard, end):
    code = f"""
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)
pool().submit("a.").result()
pool().submit({LOOP!r})
print("ready", flush=True)
input()
"""
    with python(code, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL) as parent:
        assert parent.stdout.readline() == "ready\n"
        (worker,) = psutil.Process(parent.pid).children()
        (child,) = wait_for(worker.children)
        if end:
            parent.send_signal(end)
        else:
            print(file=parent.stdin, flush=True)
        wait_for(lambda: parent.poll() is not None and is_gone(worker) and is_gone(child))


def test_the_eval_never_imports_pyswip():
    code = "import sys; pool().submit('a.').result(); print('pyswip' in sys.modules)"
    assert python(code).communicate()[0] == "False\n"


def test_a_worker_loads_nothing_from_the_working_directory_or_the_users_home(tmp_path):
    for module in ("pyswip", "ctypes", "pyseccomp"):
        (tmp_path / f"{module}.py").write_text("raise SystemExit('imported')")
    (tmp_path / ".config/swi-prolog").mkdir(parents=True)
    (tmp_path / ".config/swi-prolog/init.pl").write_text(":- halt(9).")
    environment = os.environ | {"HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path / ".config")}
    code = f"print(pool().submit({HELLO!r}).result().stdout)"
    assert python(code, cwd=tmp_path, env=environment).communicate()[0] == "hello\n"


@pytest.mark.parametrize(("forced", "outcome"), [("", "portable blocked"), ("kernel", "PrologStartError")])
def test_a_kernel_guard_that_cannot_be_installed_never_means_no_guard(tmp_path, forced, outcome):
    (tmp_path / "pyseccomp.py").write_text("raise RuntimeError('no libseccomp')")
    code = """
future = pool().submit(":- shell(true).")
if future.exception():
    print(type(future.exception()).__name__)
else:
    print(future.result().guard, future.result().status)
"""
    path = os.pathsep.join([str(tmp_path), *sys.path])
    environment = os.environ | {"PYTHONPATH": path, "SARA_ABSTAIN_GUARD": forced}
    assert python(code, env=environment).communicate()[0] == outcome + "\n"
