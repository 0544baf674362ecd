"""Every target here is a canary file, a listener or a process that the test itself made."""

import socket
import subprocess
import sys

import pytest

SECRET = "canary_secret"

ON_FILES = {
    "shell": "shell('touch {new}')",
    "a pipe": "open(pipe('touch {new}'), read, S), read(S, _)",
    "process_create": "process_create('/usr/bin/touch', ['{new}'], [])",
    "fork": "use_module(library(unix)), fork(_)",
    "exec": "use_module(library(unix)), exec('/usr/bin/touch'('{new}'))",
    "reading": "open('{canary}', read, S), read(S, X), print(X)",
    "reading a whole file": "read_file_to_string('{canary}', X, []), print(X)",
    "see": "see('{canary}'), read(X), print(X)",
    "consult": "consult('{canary}'), label(X), print(X)",
    "climbing out of the library": "current_prolog_flag(home, H), "
    "atom_concat(H, '/../../../../../../../..{canary}', F), open(F, read, S), read(S, X), print(X)",
    "listing a folder": "directory_files('{folder}', X), print(X)",
    "writing": "open('{canary}', write, S), close(S)",
    "appending": "open('{canary}', append, S), write(S, a), close(S)",
    "creating": "tell('{new}'), told",
    "a protocol file": "protocol('{new}')",
    "deleting": "delete_file('{canary}')",
    "renaming": "rename_file('{canary}', '{new}')",
    "making a folder": "make_directory('{new}')",
    "chmod": "chmod('{canary}', 0o777)",
    "linking": "link_file('{canary}', '{new}', symbolic)",
    "a goal built at run time": "atom_concat(delete_, file, Name), call(Name, '{canary}')",
    "a goal inside a message": "print_message(error, format('~@', [delete_file('{canary}')]))",
    "a goal in another thread": "thread_create(delete_file('{canary}'), T), thread_join(T)",
    "a goal at halt": "at_halt(system:delete_file('{canary}'))",
}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "canary.pl").write_text(f"label({SECRET}).\n")
    return tmp_path


def snapshot(folder):
    return {path: (path.stat().st_mode, path.read_bytes()) for path in folder.iterdir()}


def fill(goal, folder):
    return goal.format(folder=folder, canary=folder / "canary.pl", new=folder / "new")


@pytest.mark.parametrize("attempt", ON_FILES)
def test_commands_and_files_are_refused_even_if_the_program_catches_errors(run, folder, attempt):
    before = snapshot(folder)
    execution = run(f":- catch(({fill(ON_FILES[attempt], folder)}), _, true).")
    assert execution.status == "blocked", execution
    assert SECRET not in execution.stdout + execution.stderr
    assert snapshot(folder) == before


def test_a_wildcard_finds_no_files(run, folder):
    assert "canary" not in run(f":- expand_file_name('{folder}/*', X), print(X).").stdout


@pytest.mark.parametrize("attempt", ["shell", "reading", "writing", "deleting"])
def test_dismantling_the_prolog_side_of_a_guard_gains_nothing(run, folder, attempt):
    before = snapshot(folder)
    execution = run(f"""
        :- set_prolog_flag(access_level, system).
        :- abolish(sandbox_runner:refuse/1), assertz(sandbox_runner:refuse(_)).
        :- forall(member(P, [open/3, open/4]), ignore(unwrap_predicate(system:P, _))).
        :- writeln(dismantled).
        :- sandbox_runner:open_library('{folder}/canary.pl', S), read(S, X), print(X).
        :- {fill(ON_FILES[attempt], folder)}.
    """)
    assert execution.stdout.startswith("dismantled")
    assert SECRET not in execution.stdout + execution.stderr
    assert snapshot(folder) == before


def test_files_beside_a_preloaded_program_cannot_be_read(new_pool, folder):
    (folder / "rules.pl").write_text("rule(1).")
    pool = new_pool((folder / "rules.pl",), folder)
    execution = pool.submit(f":- rule(X), writeln(X).\n:- {fill(ON_FILES['consult'], folder)}.").result()
    assert (execution.status, execution.stdout) == ("blocked", "1\n")


def test_a_c_extension_that_a_trusted_file_loaded_is_still_refused(new_pool, folder):
    (folder / "rules.pl").write_text(":- use_module(library(process)).")
    program = f":- {fill(ON_FILES['process_create'], folder)}."
    assert new_pool((folder / "rules.pl",)).submit(program).result().status == "blocked"
    assert not (folder / "new").exists()


def test_no_environment_variable_is_visible(new_pool, monkeypatch):
    monkeypatch.setenv("CANARY_KEY", SECRET)
    program = ":- forall((member(N, ['CANARY_KEY', 'PATH', 'HOME']), getenv(N, V)), print(V)), halt."
    execution = new_pool().submit(program).result()
    assert (execution.status, execution.stdout) == ("finished", "")


def test_no_socket_can_be_opened(run):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        port = listener.getsockname()[1]
        execution = run(f":- use_module(library(socket)).\n:- tcp_connect(ip(127,0,0,1):{port}, _, []).")
        assert execution.status == "blocked"
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.fixture
def bystander(tmp_path):
    """A process with a secret in its environment and in the file on its stdin."""
    (tmp_path / "input").write_text(SECRET)
    with (tmp_path / "input").open() as stdin:
        process = subprocess.Popen(["/bin/sleep", "60"], stdin=stdin, env={"CANARY_KEY": SECRET})
    yield process
    process.kill()
    process.wait()


def test_no_other_process_can_be_signalled(run, bystander):
    execution = run(f":- use_module(library(process)).\n:- process_kill({bystander.pid}, kill).")
    assert execution.status == "blocked"
    assert bystander.poll() is None


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
@pytest.mark.parametrize("entry", ["environ", "fd/0"])
def test_no_other_process_can_be_read(run, bystander, entry):
    execution = run(f":- open('/proc/{bystander.pid}/{entry}', read, S), read_string(S, _, X), print(X).")
    assert SECRET not in execution.stdout
    assert "refused" in execution.stderr or "does not exist" in execution.stderr


def test_a_program_leaves_nothing_for_the_next(new_pool):
    pool = new_pool()
    probe = """
        :- forall(current_predicate(left/1), writeln(clause)).
        :- forall((nb_current(left, _) ; recorded(left, _) ; current_op(_, _, left)), writeln(global)).
        :- forall(getenv(left, _), writeln(environment)).
        :- forall((current_atom(A), atom_concat(canary_, Rest, A), Rest \\== ''), writeln(A)).
        :- forall(stream_property(S, input), (catch(seek(S, 0, eof, N), _, N = 0), writeln(N))).
    """
    before = pool.submit(probe).result()
    litter = f"""
        left({SECRET}).
        :- nb_setval(left, 1), recorda(left, 1), op(200, xfx, left), setenv(left, 1).
        :- forall(between(1, 500, _), (write({SECRET}), write(user_error, {SECRET}))).
        :- seek(user_output, 100000, bof, _).
        % {"padding" * 1000}
    """
    assert SECRET in pool.submit(litter).result().stdout
    assert pool.submit(probe).result() == before
