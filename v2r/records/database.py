"""Opens a SQLite file that carries a format version."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from v2r.specs.errors import V2RError


@contextmanager
def transaction(file: Path, tables: str, version: int) -> Iterator[sqlite3.Connection]:
    """`tables` sets up a new file. One of another version is refused."""
    with closing(sqlite3.connect(file, timeout=60)) as database, database:
        (found,) = database.execute("PRAGMA user_version").fetchone()
        if not found:
            database.executescript(tables)
        elif found != version:
            raise V2RError(
                f"{file} has format {found}, and this v2r reads format {version}.",
                "Use the v2r that wrote it, or set V2R_HOME to another folder.",
            )
        yield database
