"""The guard on Linux. Landlock decides which files can be read, and seccomp which system calls exist."""

import ctypes
import errno
import os
import signal
import struct
import sys
from collections.abc import Callable
from pathlib import Path

from sara_abstain.prolog.worker import embedding

_ALLOWED = """
    read readv pread64 write writev lseek close getdents64 poll ppoll select pselect6
    stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat getcwd chdir
    brk mmap munmap mremap mprotect madvise
    futex set_robust_list rseq sched_yield sched_getaffinity restart_syscall exit exit_group
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigtimedwait sigaltstack
    clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday time times getrusage getrlimit
    getpid gettid getuid geteuid getgid getegid getrandom pipe pipe2
"""
# These end the program as blocked. Every call in neither list fails as if the kernel did not have it.
_FATAL = """
    execve execveat fork vfork socket socketpair kill tkill ptrace
    creat truncate unlink unlinkat rename renameat renameat2 mkdir mkdirat rmdir link linkat symlink symlinkat
    chmod fchmod fchmodat chown fchown lchown fchownat utime utimes utimensat mknod mknodat
"""
_SYSTEM_LIBRARIES = ("/etc/ld.so.cache", "/usr/lib/x86_64-linux-gnu", "/usr/lib/aarch64-linux-gnu")
_WRITE_FLAGS = (os.O_WRONLY, os.O_RDWR, os.O_CREAT, os.O_TRUNC)
_CLONE_THREAD = 0x10000
_PR_SET_PDEATHSIG = 1
_PR_SET_SECCOMP = 22
_SECCOMP_MODE_FILTER = 2
_BPF_INSTRUCTION_BYTES = 8
_OWN_PID = 0x7EADBEEF  # Stands for the child's process id in the compiled filter.


class UnavailableError(Exception):
    """This system has no Landlock or no seccomp."""


class _FilterProgram(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_void_p))


def install() -> Callable[[], None]:
    """Confine this process's files, and return the step that confines a child's system calls."""
    if sys.platform != "linux":
        raise UnavailableError("it needs Linux")
    try:
        filter_calls = _compile_filter()
        _try_in_child(filter_calls)
        _confine_files()
    except Exception as error:
        raise UnavailableError(repr(error)) from error
    embedding.goal("sandbox_runner:report_denied_reads")()
    return filter_calls


def _confine_files() -> None:
    from py_landlock import AccessFs, Landlock

    # SWI-Prolog's own folder, and the shared libraries that its C extensions are linked to.
    libraries = [*embedding.HOME.parent.glob("lib*.so*"), *map(Path, _SYSTEM_LIBRARIES)]
    rules = Landlock(strict=False).allow_read(embedding.HOME)
    rules.add_path_rule(*filter(Path.exists, libraries), access=AccessFs.READ_FILE)
    rules.apply()


def _rules() -> bytes:
    import pyseccomp as seccomp  # type: ignore[import-untyped]

    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.ENOSYS))
    rules.set_attr(seccomp.Attr.CTL_OPTIMIZE, 2)  # A tree, which the kernel installs faster than a list.
    for call in _ALLOWED.split():
        rules.add_rule(seccomp.ALLOW, call)
    for call in _FATAL.split():
        rules.add_rule(seccomp.KILL_PROCESS, call)
    for call, flags in (("open", 1), ("openat", 2)):
        rules.add_rule(seccomp.ALLOW, call, seccomp.Arg(flags, seccomp.MASKED_EQ, sum(_WRITE_FLAGS), 0))
        for flag in _WRITE_FLAGS:
            rules.add_rule(seccomp.KILL_PROCESS, call, seccomp.Arg(flags, seccomp.MASKED_EQ, flag, flag))
    # Threads, and signals between them, serve call_with_time_limit/2. Without clone3, libc uses clone.
    rules.add_rule(seccomp.ALLOW, "clone", seccomp.Arg(0, seccomp.MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD))
    rules.add_rule(seccomp.KILL_PROCESS, "clone", seccomp.Arg(0, seccomp.MASKED_EQ, _CLONE_THREAD, 0))
    rules.add_rule(seccomp.ALLOW, "tgkill", seccomp.Arg(0, seccomp.EQ, _OWN_PID))
    rules.add_rule(seccomp.ALLOW, "prlimit64", seccomp.Arg(2, seccomp.EQ, 0))  # Reading a limit.
    with os.fdopen(os.memfd_create("filter"), "w+b") as file:
        rules.export_bpf(file)
        file.seek(0)
        return file.read()


def _compile_filter() -> Callable[[], None]:
    """Compile once, so that a child only fills in its process id and hands the result to the kernel."""
    from py_landlock.prctl import set_no_new_privs

    set_no_new_privs()
    code = _rules()
    instructions = ctypes.create_string_buffer(code)
    own_pid = ctypes.c_uint32.from_buffer(instructions, code.index(struct.pack("I", _OWN_PID)))
    program = _FilterProgram(len(code) // _BPF_INSTRUCTION_BYTES, ctypes.addressof(instructions))
    prctl = ctypes.CDLL(None).prctl

    def filter_calls() -> None:
        own_pid.value = os.getpid()
        prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        if prctl(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, ctypes.byref(program)) != 0:
            raise OSError("the kernel refused the seccomp filter")

    return filter_calls


def _try_in_child(step: Callable[[], None]) -> None:
    pid = os.fork()
    if pid == 0:
        try:
            step()
            os._exit(0)
        finally:
            os._exit(1)
    if os.waitpid(pid, 0)[1] != 0:
        raise OSError("the kernel refused the seccomp filter")
