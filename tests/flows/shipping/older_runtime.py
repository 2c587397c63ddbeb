"""Gives an app the runtime that an earlier v2r might have written."""

from tests.driving import commit, write
from tests.environments.repositories import git
from v2r.specs.stamp import STAMP, Stamp, hash_of


def as_from_an_older_v2r(app, changes):
    """`changes` has, by path, what makes that file's older text from today's."""
    stamp = Stamp.model_validate_json((app / STAMP).read_text())
    now = {path: (app / path).read_text() if path in stamp.files else "" for path in changes}
    older = {path: change(now[path]) for path, change in changes.items()}
    hashes = stamp.files | {path: hash_of(text.encode()) for path, text in older.items()}
    write(app, older | {STAMP: Stamp(version="0.0.9", files=hashes).text()})
    commit(app / git(app, "rev-parse", "--show-cdup"), {})
