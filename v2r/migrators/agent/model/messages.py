"""The Messages API's plain data, and how large it is."""

import json
from dataclasses import dataclass, field
from typing import Any

from v2r.specs.roles import USUAL_ANSWER_TOKENS, Effort

Block = dict[str, Any]
Message = dict[str, Any]

CACHED = {"cache_control": {"type": "ephemeral"}}
_PICTURE_TOKENS = 2000
# Code has three or four bytes to a token. Limits rest on this figure, so it errs low.
_BYTES_PER_TOKEN = 2


@dataclass(frozen=True)
class Request:
    model: str
    system: list[Block]
    tools: list[Block]
    messages: list[Message]
    tokens: int
    """At most how many it holds."""
    max_tokens: int = USUAL_ANSWER_TOKENS
    effort: Effort | None = None


@dataclass(frozen=True)
class Refusal:
    category: str | None
    explanation: str | None

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.category, self.explanation))) or "no reason given"


@dataclass(frozen=True)
class Reply:
    content: list[Block]
    stop_reason: str
    tokens: int
    """Of the request and the reply together, as the API counted them."""
    unusable: dict[str, str] = field(default_factory=dict)
    """The id of each tool call that must not be run -> why."""
    refusal: Refusal | None = None


def text_block(text: str) -> Block:
    return {"type": "text", "text": text}


def without_pictures(value: Any) -> Any:
    if isinstance(value, list):
        return [without_pictures(each) for each in value]
    if not isinstance(value, dict):
        return value
    if value.get("type") == "image":
        return {"type": "image"}
    return value | {"content": without_pictures(value["content"])} if "content" in value else value


def most_tokens(value: Any) -> int:
    """A generous estimate for blocks or messages."""
    text = json.dumps(without_pictures(value), ensure_ascii=False)
    pictures = text.count('{"type": "image"}')
    return len(text.encode(errors="replace")) // _BYTES_PER_TOKEN + pictures * _PICTURE_TOKENS
