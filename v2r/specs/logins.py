"""The spec's ways into an app: who visits it, and which server answers them."""

import json
import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema

from v2r.specs.errors import V2RError
from v2r.specs.fields import Route, Section, Text, WebAddress
from v2r.specs.scenarios import Step, check_step

ANONYMOUS = "anonymous"
VARIABLE = re.compile(r"\$\{([A-Za-z_]\w*)\}")


def _shaped(pattern: str, wanted: str) -> AfterValidator:
    def check(value: str) -> str:
        if not re.fullmatch(pattern, value):
            raise ValueError(f"should be {wanted}")
        return value

    return AfterValidator(check)


def _as_stored(value: object) -> object:
    """A browser stores only text, and apps store all else as JSON."""
    if value is None or isinstance(value, str):
        return value
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=str)


def _step(step: Step) -> Step:
    try:
        check_step(step, "it")
    except V2RError as error:
        # The cause ends by quoting the step, which may hold a password.
        raise ValueError(f"should be a step ({error.cause.partition('; found')[0]})") from error
    return step


PersonaName = Annotated[
    str,
    _shaped(
        rf"(?!{ANONYMOUS}$)\w[\w-]{{0,39}}",
        f"a name of up to 40 letters, digits and dashes, other than {ANONYMOUS}",
    ),
]
_Stored = Annotated[str, BeforeValidator(_as_stored), WithJsonSchema({})]
_FieldName = Annotated[str, _shaped(r"[^\s;=:]+", "a name without spaces, colons, = or ;")]
_Prefix = Annotated[str, _shaped(r"(https?://[^\s/*]+|/)[^\s*]*", "a URL or a path, such as /api")]


class Login(Section):
    url: Route
    """The login page, as typed in the browser."""
    steps: list[Annotated[Step, AfterValidator(_step)]] = Field(min_length=1)
    """As in a scenario. The requests that they cause are sent, writes too."""


class Persona(Section):
    """One user of the app. In any value, ${NAME} stands for that environment variable."""

    cookies: dict[_FieldName, _Stored] = {}
    """Cookies of the app's own origin."""
    storage: dict[Text, _Stored] = {}
    """Entries of localStorage. A value that is not text is stored as JSON."""
    session_storage: dict[Text, _Stored] = {}
    """Entries of sessionStorage."""
    headers: dict[_FieldName, _Stored] = {}
    """Added to the app's data requests."""
    login: Login | None = None
    """Steps that log in on the Vue app. Both apps then start from the state that they leave."""
    recording: Annotated[str, _shaped(r"[0-9a-f]{24}", "the id of a recording")] | None = None
    """The id of a session that `v2r record` kept. v2r fills it in."""


Personas = dict[PersonaName, Persona]
Backends = dict[_Prefix, WebAddress]
