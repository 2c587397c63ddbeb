"""Keeps the sessions that `v2r record` made, where only their owner can read them."""

import json
import secrets
import shutil
from pathlib import Path

from v2r.environments.git.repository import Repository
from v2r.environments.paths import state_home
from v2r.environments.secrets.private_files import write_private
from v2r.specs.errors import V2RError
from v2r.specs.scenarios import Scenarios, load_scenarios

_FORMAT = 1


class Recorded:
    """The files of one session."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.folder = _home() / name
        self.credentials = self.folder / "credentials.json"
        self.responses = self.folder / "responses.har"
        self.anonymous_responses = self.folder / "anonymous.har"
        self.steps = self.folder / "scenarios.json"

    def scenarios(self) -> Scenarios:
        return load_scenarios(self.steps)


def new_recording() -> Recorded:
    _home().mkdir(mode=0o700, exist_ok=True)
    return Recorded(secrets.token_hex(12))


def recordings_of(repository: Repository) -> dict[str, Recorded]:
    """By persona."""
    if not (file := _index(repository)).exists():
        return {}
    index = json.loads(file.read_bytes())
    if index["format"] != _FORMAT:
        raise V2RError(
            f"{file} has format {index['format']}, and this v2r reads format {_FORMAT}.",
            "Use the v2r that wrote it, or set V2R_HOME to another folder.",
        )
    names = index["personas"]
    found = {persona: Recorded(name) for persona, name in sorted(names.items())}
    return {persona: each for persona, each in found.items() if each.folder.is_dir()}


def set_recording(repository: Repository, persona: str, recording: Recorded | None) -> None:
    """The persona's earlier recording is deleted."""
    found = recordings_of(repository)
    earlier = found.pop(persona, None)
    if recording:
        found[persona] = recording
    index = {"format": _FORMAT, "personas": {name: each.name for name, each in found.items()}}
    write_private(_index(repository), json.dumps(index).encode())
    if earlier:
        shutil.rmtree(earlier.folder)


def _home() -> Path:
    return state_home() / "recordings"


def _index(repository: Repository) -> Path:
    return _home() / f"{repository.key}.json"
