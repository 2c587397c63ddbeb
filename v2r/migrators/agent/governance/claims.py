"""A file has one writer at a time."""

import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager


class Claims:
    def __init__(self) -> None:
        self._writers: dict[str, str] = {}
        self._change = threading.Condition()

    @contextmanager
    def holding(self, writer: str, paths: Collection[str]) -> Iterator[None]:
        """Waits for all of `paths` at once, so two repairs never wait for each other."""
        with self._change:
            self._change.wait_for(lambda: self.take(writer, paths))
        try:
            yield
        finally:
            with self._change:
                self._writers = {path: by for path, by in self._writers.items() if by != writer}
                self._change.notify_all()

    def take(self, writer: str, paths: Collection[str]) -> bool:
        """Without waiting: all of them, or none."""
        with self._change:
            if any(self._writers.get(path, writer) != writer for path in paths):
                return False
            self._writers |= dict.fromkeys(paths, writer)
            return True
