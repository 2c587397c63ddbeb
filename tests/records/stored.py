"""Unpacks the state that an earlier v2r stored."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

from tests.driving import User
from tests.environments.repositories import git

FORMAT_1 = Path(__file__).with_name("format-1")


def unpack(folder):
    """As if that v2r had worked in `folder`."""

    def moved(text):
        return text.replace("/stored/", f"{folder}/")

    home, app = shutil.copytree(FORMAT_1 / "home", folder / "home"), folder / "tiny"
    for file in home.rglob("*.json"):
        file.write_text(moved(file.read_text()))
    with closing(sqlite3.connect(home / "state.db")) as database, database:
        database.create_function("moved", 1, moved)
        database.execute(
            "UPDATE runs SET source = moved(source), checkout = moved(checkout), run = moved(run)"
        )
        database.execute("UPDATE decisions SET source = moved(source)")
    git(folder, "init", "--initial-branch=main", app)
    git(app, "fetch", "--update-head-ok", FORMAT_1 / "tiny.bundle", "refs/*:refs/*")
    git(app, "reset", "--hard")
    status = json.loads(moved((FORMAT_1 / "status.json").read_text()))
    return SimpleNamespace(home=home, app=app, user=User(home), status=status)
