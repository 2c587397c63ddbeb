"""Where a page's data came from, and the answers that v2r made up for it."""

from codecs import BOM_UTF8
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue, StringConstraints, ValidationError

from v2r.specs.errors import V2RError

MADE_UP_USER = "made-up-user"
"""The persona whose login v2r has made up."""

DataSource = Literal["made up", "recorded", "mocked", "live"]
Variant = Literal["variant-1", "variant-2", "variant-3", "variant-4"]
"""A single thing has its other states, such as an order that is paid, sent or closed."""
Outcome = Literal["empty", "slow", "refusal", "error", "write-refusal", "write-error", Variant]
"""How the page's own reads, or its writes, turn out in a visit. Otherwise all succeed at once."""


class Reply(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    status: int = Field(default=200, ge=200, le=599)
    body: JsonValue = None


class MadeUp(BaseModel, frozen=True):
    """All that it takes to repeat a visit without v2r."""

    replies: dict[str, Reply] = {}
    """By request, such as `GET /api/orders?page=2`."""
    messages: dict[str, list[JsonValue]] = {}
    """By socket or event stream."""
    slow: list[str] = []
    """Patterns of the paths whose answers come late."""
    login: dict[str, dict[str, str]] = {}
    """`cookies`, `storage` and `session_storage`."""
    entered_from: str | None = None
    """The URL that is loaded first, where a page can be reached only from within the app."""
    is_public: bool = True
    """Nothing from a backend or a real login was at hand while the answers were learnt."""


class _OwnAnswers(BaseModel):
    """The other keys of an emitted file may stay."""

    replies: dict[Annotated[str, StringConstraints(pattern=r"^[A-Z]+ \S")], Reply]


def parse_replies(text: bytes, name: str) -> dict[str, Reply]:
    try:
        return _OwnAnswers.model_validate_json(text.removeprefix(BOM_UTF8)).replies
    except ValidationError as error:
        first = error.errors()[0]
        place = "".join(f" {each}:" for each in first["loc"])
        raise V2RError(
            f"{name} holds no answers:{place} {first['msg']}.",
            'Write it as {"replies": {"GET /api/orders": {"status": 200, "body": []}}}.',
        ) from None
