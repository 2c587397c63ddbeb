"""Finds a backend's data in a repair. It would pass in the browser, and leak on the branch."""

import json
from collections.abc import Container, Iterable, Iterator, Mapping

from v2r.baselines.network.har import Exchange
from v2r.environments.secrets.public_text import PublicText

_SHORTEST = 4


def files_quoting(
    answers: Iterable[Exchange],
    before: Mapping[str, bytes],
    after: Mapping[str, bytes],
    public: Container[str],
) -> list[str]:
    """The changed files that have gained a value of an answer, which the Vue app's files lack."""
    values = {value for _, answer in answers for value in _values_in(answer.body)}
    found = []
    for path in sorted(path for path in after if after[path] != before.get(path)):
        old, new = (PublicText(e.get(path, b"").decode(errors="replace")) for e in (before, after))
        if any(value in new and value not in old and value not in public for value in values):
            found.append(path)
    return found


def _values_in(body: bytes) -> Iterator[str]:
    try:
        values = [json.loads(body)]
    except ValueError:
        values = [*body.decode(errors="replace").splitlines()]
    for value in values:
        if isinstance(value, dict | list):
            values += value.values() if isinstance(value, dict) else value
        elif not isinstance(value, bool | None) and len(str(value).strip()) >= _SHORTEST:
            yield str(value).strip()
