"""Child processes: each has a timeout and a log file, and is stopped with its own children."""

import atexit
import os
import shlex
import signal
import subprocess
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from types import FrameType

from v2r.environments.process import guard, logs
from v2r.specs.errors import V2RError

DEFAULT_TIMEOUT = 900.0

_SECONDS_TO_NOTICE = 0.5
_running: set["Child"] = set()
_interrupted = threading.Event()
_telling = threading.Lock()


@dataclass(frozen=True)
class Finished:
    """How a command ended. `output` is its standard output and error: unmasked, no colours."""

    returncode: int
    output: str
    log: Path
    timed_out: bool = False

    @property
    def ok(self) -> bool:
        return self.returncode == 0 and not self.timed_out

    def tail(self, lines: int = 15) -> str:
        return "\n".join([line for line in self.output.splitlines() if line.strip()][-lines:])


def run(
    command: Sequence[str | Path],
    *,
    cwd: Path,
    log: Path,
    timeout: float = DEFAULT_TIMEOUT,
    env: Mapping[str, str] | None = None,
    shown: Sequence[str] | None = None,
) -> Finished:
    """Run a command to its end, appending its output to `log`. Failure is a result, not an error.

    `env` replaces the environment, and `shown` the command's words in the log. Whatever the
    command left running is stopped.
    """
    process = start(command, cwd=cwd, log=log, env=env, shown=shown)
    timed_out = False
    try:
        process.wait(timeout)
    except subprocess.TimeoutExpired:
        timed_out = True
    finally:
        stop(process)
    raise_if_interrupted()
    output = process.output.text
    if timed_out:
        output += (remark := f"\nv2r stopped this command after {timeout:g} seconds.\n")
        logs.append(log, remark)
    return Finished(process.returncode, output, log, timed_out)


class Child(subprocess.Popen[bytes]):
    """A process that leads its own group."""

    output: logs.Pipe


def start(
    command: Sequence[str | Path],
    *,
    cwd: Path,
    log: Path,
    env: Mapping[str, str] | None = None,
    shown: Sequence[str] | None = None,
    piped: bool = False,
    keep: Sequence[int] = (),
) -> Child:
    """Start a command that the caller must `stop`. `piped` opens its standard input and output.

    It inherits the file descriptors in `keep`.
    """
    raise_if_interrupted()
    words = [str(word) for word in command]
    log.parent.mkdir(parents=True, exist_ok=True)
    logs.append(log, f"$ {shlex.join(shown or words)}\n")
    output = logs.Pipe.into(log)
    try:
        process = Child(
            words,
            cwd=cwd,
            env=env,
            stdin=subprocess.PIPE if piped else subprocess.DEVNULL,
            stdout=subprocess.PIPE if piped else output.inlet,
            stderr=output.inlet,
            start_new_session=True,
            pass_fds=keep,
        )
    except OSError as error:
        output.close()
        raise V2RError(
            f"Cannot start {words[0]}: {error.strerror}.", "`v2r doctor` shows what is missing."
        ) from error
    process.output = output
    _running.add(process)
    if _interrupted.is_set():  # Ctrl-C came while it was starting.
        _kill_group(process)
    _tell_guard()
    return process


def stop(process: Child) -> None:
    """End a started process and everything in its group."""
    if process in _running:
        _kill_group(process)
        _running.discard(process)
        _tell_guard()
    process.wait()
    process.output.close()


def was_interrupted() -> bool:
    return _interrupted.is_set()


def raise_if_interrupted() -> None:
    """For a thread that waits: only the main one is told of Ctrl-C."""
    if _interrupted.is_set():
        raise KeyboardInterrupt


@contextmanager
def reaping() -> Iterator[None]:
    """Make Ctrl-C, SIGTERM and SIGHUP end every child at once, whichever thread started it.

    Enter it on the main thread. Each thread that runs a command then sees KeyboardInterrupt.
    """

    def interrupt(_number: int, _frame: FrameType | None) -> None:
        _interrupted.set()
        _kill_all()
        raise KeyboardInterrupt

    numbers = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
    previous = {number: signal.signal(number, interrupt) for number in numbers}
    try:
        with _passing_on_to_the_main_thread(interrupt):
            yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


@contextmanager
def _passing_on_to_the_main_thread(handler: object) -> Iterator[None]:
    """Any thread may get a signal, and the main one then sleeps on without running the handler."""
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    main, has_ended = threading.get_ident(), threading.Event()

    def watch() -> None:
        with os.fdopen(reading, "rb", buffering=0) as signals:
            while heard := signals.read(1):
                is_missed = not (has_ended.wait(_SECONDS_TO_NOTICE) or _interrupted.is_set())
                if is_missed and signal.getsignal(heard[0]) is handler:
                    signal.pthread_kill(main, heard[0])

    threading.Thread(target=watch, daemon=True).start()
    previous = signal.set_wakeup_fd(writing)
    try:
        yield
    finally:
        has_ended.set()
        signal.set_wakeup_fd(previous)
        os.close(writing)


def _tell_guard() -> None:
    with _telling:
        guard.watch([process.pid for process in list(_running)])


def _kill_group(process: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)


@atexit.register
def _kill_all() -> None:
    for process in list(_running):
        _kill_group(process)
