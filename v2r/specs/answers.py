"""Where a page's data came from, and the answers that v2r made up for it."""

from typing import Literal

from pydantic import BaseModel, JsonValue

MADE_UP_USER = "made-up-user"
"""The persona whose login v2r has made up."""

DataSource = Literal["made up", "recorded", "mocked", "live"]
Outcome = Literal["empty", "slow", "refusal", "error", "write-refusal", "write-error"]
"""How the page's own reads, or its writes, turn out in a visit. Otherwise all succeed at once."""


class Reply(BaseModel, frozen=True):
    status: int = 200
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
    is_public: bool = True
    """Nothing from a backend or a real login was at hand while the answers were learnt."""
