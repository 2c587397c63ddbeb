"""Takes passwords, tokens and cookies out of text."""

import json
import re
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import quote, quote_plus, unquote

from pydantic import BaseModel

from v2r.environments.secrets.credentials import Credentials, given_credentials, read_credentials
from v2r.environments.secrets.public_text import standing_alone
from v2r.specs.answers import MadeUp, Reply
from v2r.specs.logins import Personas

LABEL = re.compile(r"«[\w-]+:secret-[\w-]+»")
# Shorter values, such as 1 or admin, do not tell a login from what is merely like it.
_SHORTEST = 6
_TELLING_NAME = re.compile(
    r"token|auth(?!or(?!i[sz]))|sess|pass|pwd|secret|key(?!word)|jwt|sid\b|[cx]srf|ticket|creden",
    re.IGNORECASE,
)
_TOKEN = re.compile(r"(?=.*\d)(?!/|\w+://|\d{4}-\d\d-)[\w.+/=~%:-]{16,}", re.ASCII)
_SCHEME = re.compile(r"^(bearer|basic|token|jwt) +", re.IGNORECASE)


class Mask:
    """Each secret gets a label of its own, so texts that differed still differ."""

    def __init__(
        self, credentials: Mapping[str, Credentials], public: Container[str] | None = None
    ) -> None:
        """With the repository's `public` text, short secrets are masked too, unless it has them."""
        self._labels: dict[str, str] = {}
        self._add(
            (secret, f"{persona}:secret-{number}")
            for persona, held in credentials.items()
            for number, secret in enumerate([*secrets_in(held), *_short_ones(held, public)], 1)
        )

    def with_new_tokens(self, entries: Iterable[str]) -> "Mask":
        """For cookies and storage, as name=value. A backend may swap a token for a fresh one."""
        pairs = (entry.partition("=")[::2] for entry in entries)
        found = (each for name, value in pairs for each in secrets_of_entry(name, unquote(value)))
        tokens = (each for each in found if _TOKEN.fullmatch(each) and not self.finds(each))
        wider = Mask({})
        wider._labels = dict(self._labels)
        wider._add((each, f"app:secret-{sha256(each.encode()).hexdigest()[:8]}") for each in tokens)
        return wider

    def _add(self, named: Iterable[tuple[str, str]]) -> None:
        for secret, name in named:
            for spelling, text in _spellings(secret).items():
                self._labels.setdefault(text, f"«{name}{spelling}»")
        longest_first = sorted(self._labels, key=len, reverse=True)
        patterns = (
            standing_alone(e) if len(e) < _SHORTEST else re.escape(e) for e in longest_first
        )
        self._pattern = re.compile("|".join([LABEL.pattern, *patterns]))

    def __call__(self, text: str) -> str:
        if not self._labels:
            return text
        return self._pattern.sub(lambda found: self._labels.get(found[0], found[0]), text)

    def finds(self, text: str) -> bool:
        """Whether the text holds a secret, or the label of one."""
        return bool(LABEL.search(self(text)))

    def within(self, value: Any) -> Any:
        return masked_within(value, self)


def masked_within(value: Any, mask: Callable[[str], str], kept: Container[str] = ()) -> Any:
    """The same models, lists and mappings, with each text masked, except in the `kept` fields."""
    if isinstance(value, MadeUp):  # Its keys are requests, and the fields that the app reads.
        parts = {name: _with_masked_keys(each, mask) for name, each in value}
        return value.model_copy(update=parts)
    if isinstance(value, dict):
        return {key: masked_within(each, mask, kept) for key, each in value.items()}
    if isinstance(value, BaseModel):
        fields = {name: each for name, each in value if name not in kept}
        return value.model_copy(update=masked_within(fields, mask, kept))
    if type(value) in (list, tuple):
        return type(value)(masked_within(each, mask, kept) for each in value)
    return mask(value) if isinstance(value, str) else value


def _with_masked_keys(data: Any, mask: Callable[[str], str]) -> Any:
    if isinstance(data, Reply):
        return data.model_copy(update={"body": _with_masked_keys(data.body, mask)})
    if isinstance(data, dict):
        return {mask(key): _with_masked_keys(each, mask) for key, each in data.items()}
    if isinstance(data, list):
        return [_with_masked_keys(each, mask) for each in data]
    return mask(data) if isinstance(data, str) else data


def mask_file(file: Path, mask: Callable[[str], str]) -> None:
    text = file.read_bytes().decode(errors="surrogateescape")
    if (masked := mask(text)) != text:
        file.write_bytes(masked.encode(errors="surrogateescape"))


def mask_for(personas: Personas, evidence: Path, public: Container[str] = ()) -> Mask:
    """For the personas of a spec. `evidence` is the run's folder that holds their logins."""
    return Mask(
        {
            name: read_credentials(login_file(evidence, name)) or given_credentials(name, persona)
            for name, persona in personas.items()
        },
        public,
    )


def login_file(evidence: Path, persona: str) -> Path:
    return evidence / "logins" / f"{persona}.json"


def is_telling(name: str) -> bool:
    """Whether a cookie or key of this name is likely to hold a login."""
    return bool(_TELLING_NAME.search(name))


def secrets_in(credentials: Credentials) -> list[str]:
    """Those that are long enough to know a login by."""
    return [each for each in _all_secrets(credentials) if len(each) >= _SHORTEST]


def _short_ones(credentials: Credentials, public: Container[str] | None) -> list[str]:
    """To mask a word of the source, such as admin, would only show that it is the secret."""
    short = (each for each in _all_secrets(credentials) if len(each) < _SHORTEST)
    return [] if public is None else [each for each in short if each not in public]


def _all_secrets(credentials: Credentials) -> list[str]:
    whole = [*(each.value for each in credentials.cookies), *credentials.headers.values()]
    entries = [
        *((each.name, unquote(each.value)) for each in credentials.cookies),
        *credentials.storage.items(),
        *credentials.session_storage.items(),
    ]
    parts = (secret for name, value in entries for secret in secrets_of_entry(name, value))
    found = [_SCHEME.sub("", each) for each in (*credentials.passwords, *whole, *parts)]
    # A page shows a secret of several lines one line at a time, and with its spaces collapsed.
    lines = (line for each in found for line in each.splitlines() if re.search(r"\w", line))
    shown = (each for line in lines for each in (line.strip(), " ".join(line.split())))
    return [each for each in dict.fromkeys([*found, *shown]) if each.strip()]


def secrets_of_entry(name: str, value: object) -> Iterator[str]:
    """Storage also holds what is no secret, such as a language, and often as JSON."""
    if isinstance(value, str) and value.startswith(("{", "[", '"')):
        with suppress(ValueError):
            value = json.loads(value)
    if isinstance(value, dict):
        for key, each in value.items():
            yield from secrets_of_entry(name if key in ("value", "data") else key, each)
    elif isinstance(value, list):
        for each in value:
            yield from secrets_of_entry(name, each)
    elif isinstance(value, str) and (is_telling(name) or _TOKEN.fullmatch(value)):
        yield value


def _spellings(secret: str) -> dict[str, str]:
    return {
        "": secret,
        "-url": quote(secret, safe="!'()*"),
        "-query": quote_plus(secret, safe="!'()*:$,[]"),
        "-form": quote_plus(secret, safe="*"),
        "-decoded": unquote(secret),
        "-json": json.dumps(secret, ensure_ascii=False)[1:-1],
    }
