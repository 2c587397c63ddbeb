"""Run state in SQLite. Builds, baselines and verdicts are files in each run's folder."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from v2r.specs.errors import V2RError
from v2r.specs.run import Run

FORMAT = 1
_TABLES = f"""
CREATE TABLE IF NOT EXISTS runs (id TEXT PRIMARY KEY, saved INTEGER NOT NULL, run TEXT NOT NULL);
PRAGMA user_version = {FORMAT};
"""


class Records:
    """Safe to use from several threads and processes."""

    def __init__(self, home: Path) -> None:
        self._file = home / "state.db"

    def save(self, run: Run) -> None:
        with self._connection() as database:
            database.execute(
                "INSERT OR REPLACE INTO runs SELECT ?, coalesce(max(saved), 0) + 1, ? FROM runs",
                (run.id, run.model_dump_json()),
            )

    def runs(self) -> Iterator[Run]:
        """The latest first."""
        with self._connection() as database:
            rows = database.execute("SELECT run FROM runs ORDER BY saved DESC").fetchall()
        return (Run.model_validate_json(text) for (text,) in rows)

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self._file, timeout=60)) as database, database:
                (found,) = database.execute("PRAGMA user_version").fetchone()
                if not found:
                    database.executescript(_TABLES)
                elif found != FORMAT:
                    raise V2RError(
                        f"{self._file} has format {found}, and this v2r reads format {FORMAT}.",
                        "Use the v2r that wrote it, or set V2R_HOME to another folder.",
                    )
                yield database
        except sqlite3.DatabaseError as error:
            raise V2RError(
                f"Cannot use the run state in {self._file}: {error}.",
                "Move that file away, or set V2R_HOME to another folder. Branches are not lost.",
            ) from error
