import sqlite3
from contextlib import closing

import pytest

from v2r.records.repairs import RepairRecords
from v2r.specs.errors import V2RError


def test_a_database_of_another_format_is_refused_and_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "repairs.db")) as database:
        database.execute("PRAGMA user_version = 9")
    before = (tmp_path / "repairs.db").read_bytes()
    with pytest.raises(V2RError, match="has format 9"):
        RepairRecords(tmp_path).lessons("shop").all()
    assert (tmp_path / "repairs.db").read_bytes() == before


def test_a_damaged_database_is_named(tmp_path):
    (tmp_path / "repairs.db").write_text("not a database " * 100)
    with pytest.raises(V2RError, match=r"repairs\.db"):
        RepairRecords(tmp_path).spans("run").all()
