"""A long-lived Node process that answers one JSON line with another."""

import json
import os
import selectors
import shutil
import threading
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Self

from filelock import FileLock

from v2r.environments.npm.packages import cached_install, digest
from v2r.environments.process import children as processes


class SidecarError(Exception):
    """The sidecar answered with an error, hung or died."""


class Sidecar:
    """Runs `main.mjs` of `source_dir` with the packages of its `package.json`.

    It starts on the first call, and again on the call after a hang or a crash.
    """

    def __init__(self, source_dir: Path, *, timeout: float = 120.0) -> None:
        self._source_dir = source_dir
        self._timeout = timeout
        self._lock = threading.Lock()
        self._process: processes.Child | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def call(self, op: str, **args: object) -> Any:
        """Send `{"op": op, **args}` and return the answer's `result`."""
        request = json.dumps({"op": op, **args}).encode() + b"\n"
        with self._lock:
            answer = self._ask(op, request)
        if "error" in answer:
            raise SidecarError(answer["error"])
        return answer.get("result")

    def close(self) -> None:
        with self._lock:
            self._stop()

    def _ask(self, op: str, request: bytes) -> Any:
        was_idle = self._process is not None
        process = self._process or self._start()
        try:
            return json.loads(_exchange(process, request, self._timeout))
        except (OSError, EOFError, ValueError) as error:
            self._stop()
            # It may have ended while idle. `poll` cannot tell until its last thread has gone.
            if was_idle and isinstance(error, BrokenPipeError | EOFError):
                return self._ask(op, request)
            said = process.output.text[-1000:]
            raise SidecarError(f"The sidecar failed in {op}: {error}\n{said}".strip()) from error
        except BaseException:
            self._stop()  # Its late answer would be taken for the next call's.
            raise

    def _start(self) -> processes.Child:
        folder = _deploy(self._source_dir)
        log = folder / "sidecar.log"
        self._process = processes.start(["node", "main.mjs"], cwd=folder, log=log, piped=True)
        return self._process

    def _stop(self) -> None:
        if process := self._process:
            self._process = None
            processes.stop(process)
            for pipe in (process.stdin, process.stdout):
                with suppress(OSError):
                    if pipe:
                        pipe.close()


@cache
def shared_sidecar(source_dir: Path) -> Sidecar:
    """One that lasts as long as this process: Node takes longer to warm up than most jobs take."""
    return Sidecar(source_dir)


def _deploy(source_dir: Path) -> Path:
    """Copy the scripts to where Node finds their packages. Each version has its own folder."""
    scripts = {path.name: path.read_text(encoding="utf-8") for path in source_dir.glob("*.mjs")}
    folder = cached_install(source_dir / "package.json") / f"sidecar-{digest(scripts)}"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            draft = folder.with_suffix(".draft")
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir()
            for name, text in scripts.items():
                (draft / name).write_text(text, encoding="utf-8")
            draft.rename(folder)
    return folder


def _exchange(process: processes.Child, request: bytes, timeout: float) -> bytes:
    """Write a line and read a line, without ever blocking past the timeout."""
    assert process.stdin and process.stdout
    deadline = time.monotonic() + timeout
    unsent = memoryview(request)
    answer = bytearray()
    os.set_blocking(process.stdin.fileno(), False)
    with selectors.DefaultSelector() as selector:
        selector.register(process.stdin, selectors.EVENT_WRITE)
        selector.register(process.stdout, selectors.EVENT_READ)
        while not answer.endswith(b"\n"):
            ready = selector.select(deadline - time.monotonic())
            if not ready or time.monotonic() > deadline:
                raise TimeoutError(f"no answer in {timeout:g} seconds")
            for key, _events in ready:
                if key.fileobj is process.stdin:
                    unsent = unsent[os.write(key.fd, unsent) :]
                    if not unsent:
                        selector.unregister(process.stdin)
                elif chunk := os.read(key.fd, 1 << 16):
                    answer += chunk
                else:
                    raise EOFError("it exited")
    return bytes(answer)
