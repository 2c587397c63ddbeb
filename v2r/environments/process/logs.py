"""Log files. Each line is masked before it is written, so that no kill can leave a secret there."""

import os
import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from select import select

from v2r.specs.errors import V2RError

Masker = Callable[[], Callable[[str], str]]
"""Gives the mask of the moment: a login brings new secrets."""

_REMEMBERED_BYTES = 4_000_000
_LOGGED_BYTES = 50_000_000
_READ_BYTES = 1 << 16
_READS_AFTER_THE_END = 32  # More than a pipe holds.
_TERMINAL_CODES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\x08")

_maskers: list[Masker] = []


@contextmanager
def masking(masker: Masker) -> Iterator[None]:
    """For all that any thread logs during the block."""
    _maskers.append(masker)
    try:
        yield
    finally:
        _maskers.remove(masker)


def append(log: Path, lines: str) -> None:
    for masker in list(_maskers):
        lines = masker()(lines)
    with log.open("ab") as file:
        file.write(lines.encode(errors="replace"))


class Pipe:
    """Leads what a child writes to the descriptor `inlet` into a log."""

    def __init__(self, log: Path, outlet: int, inlet: int) -> None:
        self.inlet = inlet
        self._log, self._outlet = log, outlet
        self._end = bytearray()
        self._is_closing = False
        self._reader = threading.Thread(target=self._read, daemon=True)

    @classmethod
    def into(cls, log: Path) -> "Pipe":
        pipe = cls(log, *os.pipe())
        pipe._reader.start()
        return pipe

    @property
    def text(self) -> str:
        """What has come so far, unmasked and without colours. Of a huge output, only the end."""
        return _as_text(self._end[-_REMEMBERED_BYTES:])

    def close(self) -> None:
        """Once the child has ended. Waits until its last words are logged."""
        if not self._is_closing:
            self._is_closing = True
            os.close(self.inlet)
        self._reader.join()

    def _read(self) -> None:
        """A secret may be split between two reads, so only whole lines are logged."""
        unfinished, count = bytearray(), 0
        for chunk in self._chunks():
            self._end += chunk
            del self._end[:-_REMEMBERED_BYTES]
            if (count := count + len(chunk)) <= _LOGGED_BYTES:
                unfinished += chunk
                if b"\n" in chunk:
                    lines, _, unfinished = unfinished.rpartition(b"\n")
                    self._write(lines)
        os.close(self._outlet)
        if count > _LOGGED_BYTES:
            self._write(bytearray(b"v2r left the rest of this output out."))
        elif unfinished:
            self._write(unfinished)

    def _chunks(self) -> Iterator[bytes]:
        """A process that has left the child's group may hold the pipe open for ever."""
        reads_left = _READS_AFTER_THE_END
        while reads_left:
            is_closing = self._is_closing
            reads_left -= is_closing
            if select([self._outlet], [], [], 0 if is_closing else 1)[0]:
                if not (chunk := os.read(self._outlet, _READ_BYTES)):
                    return
                yield chunk

    def _write(self, lines: bytearray) -> None:
        # The child would hang if the reading stopped, as on a full disk.
        with suppress(OSError, V2RError):
            append(self._log, _as_text(lines) + "\n")


def _as_text(output: bytearray) -> str:
    return _TERMINAL_CODES.sub("", output.decode(errors="replace"))
