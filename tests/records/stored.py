"""Unpacks the state that an earlier v2r stored."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

from tests.driving import User
from tests.environments.repositories import git
from v2r.environments.git.repository import open_repository

FORMAT_1 = Path(__file__).with_name("format-1")
RELEASED = Path(__file__).with_name("129eeb1")
_PATHS = {
    "state.db": """
        UPDATE runs SET source = moved(source), checkout = moved(checkout), run = moved(run);
        UPDATE decisions SET source = moved(source);
    """,
    "repairs.db": "UPDATE records SET owner = moved(owner), record = moved(record);",
}


def unpack(folder, stored=FORMAT_1):
    """As if that v2r had worked in `folder`."""

    def moved(text):
        return text and text.replace("/stored/", f"{folder}/")

    [bundle] = stored.glob("*.bundle")
    home, app = shutil.copytree(stored / "home", folder / "home"), folder / bundle.stem
    for file in home.rglob("*.json"):
        file.write_text(moved(file.read_text()))
    for name, updates in _PATHS.items():
        if (home / name).exists():
            with closing(sqlite3.connect(home / name)) as database, database:
                database.create_function("moved", 1, moved)
                database.executescript(updates)
    git(folder, "init", "--initial-branch=main", app)
    git(app, "fetch", "--update-head-ok", bundle, "refs/*:refs/*")
    git(app, "reset", "--hard")
    for index in home.glob("recordings/*.json"):  # It is named after the repository's path.
        index.rename(index.with_stem(open_repository(app).key))
    printed = {each.stem: json.loads(moved(each.read_text())) for each in stored.glob("*.json")}
    return SimpleNamespace(home=home, app=app, user=User(home), **printed)


def as_far_as(old, new):
    """`new` without the keys that were added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_far_as(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new
