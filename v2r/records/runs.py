"""Run state in SQLite. Builds, baselines and verdicts are files in each run's folder."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from v2r.records.database import transaction
from v2r.specs.errors import V2RError
from v2r.specs.run import Decision, Run
from v2r.specs.spec import Spec

FORMAT = 1
_TABLES = f"""
CREATE TABLE IF NOT EXISTS runs (
    saved INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL, finished INTEGER NOT NULL, source TEXT NOT NULL, checkout TEXT NOT NULL,
    run TEXT NOT NULL,
    UNIQUE (id, finished)
);
CREATE TABLE IF NOT EXISTS decisions (source TEXT NOT NULL, decision TEXT NOT NULL);
PRAGMA user_version = {FORMAT};
"""
# Made on first use: a file of this format may lack it.
_SHOWN = "CREATE TABLE IF NOT EXISTS shown (source, page, state, PRIMARY KEY (source, page))"
# Progress is saved after each page, so it goes without these.
_BULK: dict[str, Any] = {"plan": True, "pages": {"__all__": {"verdict"}}}


class Entry(NamedTuple):
    id: str
    source: str
    checkout: str


class Records:
    """Safe to use from several threads and processes."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self._file = home / "state.db"

    def save(self, run: Run) -> None:
        """A run that is under way again keeps its last result, for people to review meanwhile."""
        row = (run.id, bool(run.head), run.source, str(run.checkout or run.source))
        with self._connection() as database:
            database.execute("DELETE FROM runs WHERE id = ? AND finished <= ?", row[:2])
            database.execute(
                "INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?)",
                (*row, run.model_dump_json(exclude=None if run.head else _BULK)),
            )

    def entries(self, *, finished: bool = False) -> list[Entry]:
        """The latest first. `finished` leaves out runs that have no result yet."""
        query = "SELECT id, source, checkout FROM runs WHERE finished >= ? ORDER BY saved DESC"
        with self._connection() as database:
            rows = database.execute(query, (finished,)).fetchall()
        return list(dict.fromkeys(Entry(*row) for row in rows))

    def load(self, name: str, *, finished: bool = False) -> Run | None:
        """The run's latest state, or with `finished` its last result."""
        query = "SELECT run FROM runs WHERE id = ? AND finished >= ? ORDER BY saved DESC LIMIT 1"
        with self._connection() as database:
            row = database.execute(query, (name, finished)).fetchone()
        return Run.model_validate_json(row[0]) if row else None

    def specs_at(self, source: str, commit: str) -> list[tuple[str, Spec]]:
        """The name and spec of each run of one commit, the latest first."""
        query = (
            "SELECT id, json_extract(run, '$.spec') FROM runs "
            "WHERE source = ? AND json_extract(run, '$.commit') = ? ORDER BY saved DESC"
        )
        with self._connection() as database:
            rows = database.execute(query, (source, commit)).fetchall()
        return [(name, Spec.model_validate_json(spec)) for name, spec in rows]

    def latest(self, source: str) -> str | None:
        """The name of the app's last finished run."""
        return next((e.id for e in self.entries(finished=True) if e.source == source), None)

    def revision(self, source: str) -> tuple[int, int]:
        """Grows with each result of the app, and with each decision."""
        query = (
            "SELECT (SELECT ifnull(max(saved), 0) FROM runs WHERE source = ?1 AND finished), "
            "(SELECT count(*) FROM decisions WHERE source = ?1)"
        )
        with self._connection() as database:
            results, decisions = database.execute(query, (source,)).fetchone()
        return results, decisions

    def add_decisions(self, source: str, make: Callable[[], Iterable[Decision]]) -> None:
        """They belong to the app and are only ever added, so no run or reviewer can lose one.

        Nobody else writes while `make` runs, so what it reads here still holds afterwards.
        """
        with self._connection() as database:
            database.execute("BEGIN IMMEDIATE")
            rows = [(source, each.model_dump_json()) for each in make()]
            database.executemany("INSERT INTO decisions VALUES (?, ?)", rows)

    def decisions(self, source: str) -> list[Decision]:
        """The oldest first."""
        query = "SELECT decision FROM decisions WHERE source = ? ORDER BY rowid"
        with self._connection() as database:
            rows = database.execute(query, (source,)).fetchall()
        return [Decision.model_validate_json(text) for (text,) in rows]

    def shown(self, source: str, now: Mapping[str, str | None]) -> dict[str, str | None]:
        """What the terminal last showed of each page and item. `now` is kept for the next time."""
        with self._connection() as database:
            database.execute(_SHOWN)
            query = "SELECT page, state FROM shown WHERE source = ?"
            before = dict(database.execute(query, (source,)).fetchall())
            rows = [(source, page, state) for page, state in now.items()]
            database.executemany("INSERT OR REPLACE INTO shown VALUES (?, ?, ?)", rows)
        return before

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        # A spec can hold a cookie or a webhook's secret address.
        with suppress(FileExistsError):
            self._file.touch(0o600, exist_ok=False)
        try:
            with transaction(self._file, _TABLES, FORMAT) as database:
                yield database
        except sqlite3.OperationalError as error:
            raise V2RError(
                f"Cannot use the run state in {self._file}: {error}.",
                "Check its permissions and the free disk space, then run the same command again.",
            ) from error
        except sqlite3.DatabaseError as error:
            raise V2RError(
                f"Cannot use the run state in {self._file}: {error}.",
                "Move that file away, or set V2R_HOME to another folder. Branches are not lost.",
            ) from error
