"""Traces, lessons, permissions and the state of unfinished repairs, in a database of their own."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel

from v2r.records.database import transaction
from v2r.specs.errors import V2RError
from v2r.specs.repairs import Lesson, Permission, Span

FORMAT = 1
_TABLES = f"""
CREATE TABLE IF NOT EXISTS records (
    kind TEXT NOT NULL, owner TEXT NOT NULL, id TEXT NOT NULL, record TEXT NOT NULL,
    UNIQUE (kind, owner, id)
);
PRAGMA user_version = {FORMAT};
"""

Record = TypeVar("Record", bound=BaseModel)


@dataclass(frozen=True)
class Shelf(Generic[Record]):
    """The records of one kind and one owner. No method reaches another owner's."""

    file: Path
    kind: str
    owner: str
    model: type[Record]

    def put(self, name: str, record: Record) -> None:
        self._execute(
            "INSERT INTO records VALUES (?, ?, ?, ?) "
            "ON CONFLICT (kind, owner, id) DO UPDATE SET record = excluded.record",
            name,
            record.model_dump_json(),
        )

    def get(self, name: str) -> Record | None:
        query = "SELECT record FROM records WHERE kind = ? AND owner = ? AND id = ?"
        return next(iter(self._execute(query, name)), None)

    def all(self) -> list[Record]:
        """The oldest first."""
        return self._execute(
            "SELECT record FROM records WHERE kind = ? AND owner = ? ORDER BY rowid"
        )

    def remove(self, name: str) -> None:
        self._execute("DELETE FROM records WHERE kind = ? AND owner = ? AND id = ?", name)

    def _execute(self, statement: str, *values: str) -> list[Record]:
        with _connection(self.file) as database:
            rows = database.execute(statement, (self.kind, self.owner, *values)).fetchall()
        return [self.model.model_validate_json(text) for (text,) in rows]


class RepairRecords:
    """Safe to use from several threads and processes."""

    def __init__(self, home: Path) -> None:
        self._file = home / "repairs.db"

    def spans(self, run: str) -> Shelf[Span]:
        return Shelf(self._file, "span", run, Span)

    def lessons(self, tenant: str) -> Shelf[Lesson]:
        return Shelf(self._file, "lesson", tenant, Lesson)

    def permissions(self, app: str) -> Shelf[Permission]:
        return Shelf(self._file, "permission", app, Permission)

    def progress(self, app: str, model: type[Record]) -> Shelf[Record]:
        """How far each page's repair has come, in the agent's own terms."""
        return Shelf(self._file, "progress", app, model)


@contextmanager
def _connection(file: Path) -> Iterator[sqlite3.Connection]:
    try:
        with transaction(file, _TABLES, FORMAT) as database:
            yield database
    except sqlite3.DatabaseError as error:
        raise V2RError(
            f"Cannot use the records of repairs in {file}: {error}.",
            "Move that file away. Traces and lessons go with it; repairs on a branch are not lost.",
        ) from error
