"""Vue's own parser, PostCSS and Prettier, which run in Node."""

import hashlib
import json
from threading import Lock
from typing import Any

from v2r.environments.process.sidecar import Sidecar

_MOST_KEPT = 64_000_000  # Characters.


class _Answers:
    """A migration translates its app many times, and few files differ from the time before."""

    def __init__(self) -> None:
        self._kept: dict[bytes, str] = {}
        self._size = 0
        self._lock = Lock()

    def get(self, key: bytes) -> str | None:
        return self._kept.get(key)

    def keep(self, key: bytes, answer: str) -> None:
        with self._lock:
            if self._size > _MOST_KEPT:
                self._kept, self._size = {}, 0
            self._kept[key] = answer
            self._size += len(answer)


_answers = _Answers()


class NodeTools:
    def __init__(self, sidecar: Sidecar) -> None:
        self._sidecar = sidecar

    def blocks(self, source: str) -> Any:
        return self._ask("blocks", source=source)

    def template(
        self, markup: str, lang: str | None, options: dict[str, object], depth: int
    ) -> Any:
        return self._ask("template", source=markup, lang=lang, options=options, maxDepth=depth)

    def outline(self, css: str, lang: str) -> Any:
        """The rules of a stylesheet, or None where PostCSS cannot read it."""
        return self._ask("outline", css=css, lang=lang)

    def builds(self, source: str) -> bool:
        """Whether a production build accepts a `.vue` file, as it does much that it warns about."""
        return bool(self._ask("builds", source=source))

    def format(self, code: str, *, is_typed: bool) -> str:
        return str(self._ask("format", code=code, parser="babel-ts" if is_typed else "babel"))

    def _ask(self, operation: str, **given: object) -> Any:
        key = hashlib.sha256(json.dumps([operation, given]).encode()).digest()
        if (answer := _answers.get(key)) is None:
            answer = json.dumps(self._sidecar.call(operation, **given))
            _answers.keep(key, answer)
        return json.loads(answer)
