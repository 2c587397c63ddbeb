"""The kinds of value that the spec's sections are made of."""

import re
from datetime import timedelta
from typing import Annotated, NamedTuple

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    WithJsonSchema,
)

_DURATION = r"^(\d+(?:\.\d+)?) ?([smh])$"
_SECONDS = {"s": 1, "m": 60, "h": 3600}
_VIEWPORT = r"^(\d+) ?[xX×] ?(\d+)$"
_LARGEST_VIEWPORT = 8192


class Viewport(NamedTuple):
    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"


def _duration(value: object) -> timedelta:
    if isinstance(value, timedelta):
        return value
    match = re.match(_DURATION, str(value))
    if not match or not 0 < float(match[1]) < 1e7:
        raise ValueError("should be a time with its unit, such as 90s, 10m or 4h")
    return timedelta(seconds=float(match[1]) * _SECONDS[match[2]])


def _viewport(value: object) -> Viewport:
    match = re.match(_VIEWPORT, str(value))
    if not match or not all(100 <= int(side) <= _LARGEST_VIEWPORT for side in match.groups()):
        raise ValueError(
            f"should be WIDTHxHEIGHT, such as 1280x800, each from 100 to {_LARGEST_VIEWPORT}"
        )
    return Viewport(int(match[1]), int(match[2]))


def _node_version(value: object) -> str:
    # YAML reads 14.20 as the number 14.2, which is another version.
    if isinstance(value, float):
        raise ValueError('should be in quotes, such as "14.20"')
    if not re.fullmatch(r"v?\d+(\.\d+){0,2}", str(value)):
        raise ValueError('should be a Node version, such as "14" or "14.21.3"')
    return str(value).removeprefix("v")


def _route(value: str) -> str:
    if not value.startswith(("/", "*")):
        raise ValueError("should start with /, such as /orders/42")
    return value


def _request(value: str) -> str:
    if not re.fullmatch(r"([A-Z]+|\*) \S+", value):
        raise ValueError("should be a method and a path, such as POST /api/*/list")
    return value


def _web_address(value: str) -> str:
    if not re.fullmatch(r"https?://\S+", value):
        raise ValueError("should be a URL that starts with https:// or http://")
    return value


# YAML reads `yes` as true, which pydantic would take for the number 1.
NOT_YES_OR_NO = BeforeValidator(lambda value: str(value) if isinstance(value, bool) else value)

Duration = Annotated[
    timedelta,
    BeforeValidator(_duration),
    PlainSerializer(
        lambda time: f"{time.total_seconds():f}".rstrip("0").rstrip(".") + "s", when_used="json"
    ),
    WithJsonSchema({"type": "string", "pattern": _DURATION}),
]
ViewportSize = Annotated[
    Viewport,
    BeforeValidator(_viewport),
    PlainSerializer(str, when_used="json"),
    WithJsonSchema({"type": "string", "pattern": _VIEWPORT}),
]
NodeVersion = Annotated[
    str, BeforeValidator(_node_version), WithJsonSchema({"type": ["string", "integer"]})
]
Text = Annotated[str, Field(min_length=1)]
Route = Annotated[str, AfterValidator(_route)]
Request = Annotated[str, AfterValidator(_request)]
WebAddress = Annotated[str, AfterValidator(_web_address)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)
