"""The only way for text to get into a prompt: masked, cut to size, and with its source."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass

from v2r.migrators.agent.workspace import version

LONGEST_PIECE = 12_000
"""In bytes, as tokens go by bytes more than by characters."""
_OUR_TAG = re.compile(r"<(?=\s*/?\s*(?:un)?trusted)", re.IGNORECASE)


@dataclass(frozen=True)
class Piece:
    source: str
    text: str
    is_trusted: bool = False
    """Only what v2r or its operator wrote. Never a repository's, a tool's or a model's text."""

    @property
    def version(self) -> str:
        return version(self.text)

    def render(self, mask: Callable[[str], str]) -> str:
        tag = "trusted" if self.is_trusted else "untrusted"
        source = json.dumps(cut(mask(self.source)), ensure_ascii=False).replace("<", "&lt;")
        text = _OUR_TAG.sub("&lt;", cut(mask(self.text)))
        return f'<{tag} source={source} version="{self.version}">\n{text}\n</{tag}>'


def cut(text: str, most: int = LONGEST_PIECE) -> str:
    """Keeps both ends: a log says what ran at its start, and what failed at its end."""
    data = text.encode(errors="replace")
    if len(data) <= most:
        return data.decode()
    head, tail = (part.decode(errors="ignore") for part in (data[: most // 2], data[-most // 2 :]))
    return f"{head}\n[{len(data) - most:,} bytes are left out here]\n{tail}"
