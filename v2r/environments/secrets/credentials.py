"""What a persona's browser starts with, and the owner-only files that keep it."""

import os
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from v2r.environments.paths import state_home
from v2r.environments.secrets.recordings import Recorded
from v2r.environments.serving.static_server import APP_HOST
from v2r.specs.errors import V2RError
from v2r.specs.logins import VARIABLE, Persona


class Cookie(BaseModel, frozen=True):
    name: str
    value: str
    domain: str = APP_HOST
    path: str = "/"
    http_only: bool = False


class Credentials(BaseModel):
    model_config = ConfigDict(frozen=True)

    format: Literal[1] = 1
    cookies: list[Cookie] = []
    storage: dict[str, str] = {}
    session_storage: dict[str, str] = {}
    headers: dict[str, str] = {}
    passwords: list[str] = []
    """Further secrets, which the browser does not hold."""

    def under(self, other: Self) -> Self:
        """Both, with `other` winning where they disagree."""
        cookies = {(e.name, e.domain, e.path): e for e in (*self.cookies, *other.cookies)}
        return type(self)(
            cookies=list(cookies.values()),
            storage=self.storage | other.storage,
            session_storage=self.session_storage | other.session_storage,
            headers=self.headers | other.headers,
            passwords=[*self.passwords, *other.passwords],
        )


def expanded(name: str, persona: Persona) -> Persona:
    """With the values of its environment variables. Never store or show the result."""

    def value_of(variable: str) -> str:
        # A value that was read from a file often ends with a line break.
        if value := os.environ.get(variable, "").rstrip("\r\n"):
            return value
        raise V2RError(
            f"The persona {name} needs the environment variable {variable}, which is not set.",
            f"Set it, and run again: export {variable}=...",
        )

    def fill(value: Any) -> Any:
        if isinstance(value, dict):
            return {fill(key): fill(each) for key, each in value.items()}
        if isinstance(value, list):
            return [fill(each) for each in value]
        is_text = isinstance(value, str)
        return VARIABLE.sub(lambda found: value_of(found[1]), value) if is_text else value

    try:
        filled = Persona.model_validate(fill(persona.model_dump()))
    except ValidationError as error:
        # Pydantic's own message quotes the values.
        raise V2RError(
            f"A variable in `{error.errors()[0]['loc'][0]}` of the persona {name} has a value "
            "that cannot stand there.",
            "Look for spaces or line breaks in it.",
        ) from None
    for key, value in [*filled.cookies.items(), *filled.headers.items()]:
        if not value.isprintable() or (key in filled.cookies and ";" in value):
            raise V2RError(
                f"The value of {key} for the persona {name} holds a line break or a semicolon.",
                "Give the value alone, as the browser's developer tools show it.",
            )
    return filled


def given_credentials(name: str, persona: Persona) -> Credentials:
    """Those of its recording and of the spec, before any login steps."""
    filled = expanded(name, persona)
    given = Credentials(
        cookies=[Cookie(name=key, value=value) for key, value in filled.cookies.items()],
        storage=filled.storage,
        session_storage=filled.session_storage,
        headers={key.lower(): value for key, value in filled.headers.items()},
        passwords=[
            os.environ[each].rstrip("\r\n") for each in VARIABLE.findall(persona.model_dump_json())
        ],
    )
    if not persona.recording:
        return given
    if recorded := read_credentials(Recorded(persona.recording).credentials):
        return recorded.under(given)
    raise V2RError(
        f"The recording of the persona {name} is no longer in {state_home()}.",
        f"Run v2r migrate again to use a newer one, or make one: v2r record REPO --persona {name}",
    )


def read_credentials(file: Path) -> Credentials | None:
    try:
        return Credentials.model_validate_json(file.read_bytes()) if file.exists() else None
    except ValidationError:
        raise V2RError(
            f"{file} is damaged, or was written by a newer v2r.",
            "Use the v2r that wrote it, or delete its folder and log in or record again.",
        ) from None
