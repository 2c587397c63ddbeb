"""Secret files are never read for a model. Their values are masked wherever else they turn up."""

import re
from collections.abc import Callable, Iterable, Iterator

from v2r.migrators.agent.workspace import BothApps
from v2r.migrators.project.files import CODE

MASK = "[masked]"
_SHORTEST = 8
_SHORTEST_PASSWORD = 4
_WORDS = ("true", "false", "null", "none")
_MODES = ("production", "development")
_LARGEST_FILE = 200_000
_SETTING = re.compile(r"""(?m)^[ \t]*(?:export )?(\S+?)[ \t]*=[ \t]*["']?([^\s"']+)""")
_QUOTED = re.compile(r"""\b([\w-]{1,80})["']?[ \t]*[:=][ \t]*["'`]+([^\s"'`]+)""")
_PHRASE = re.compile(r"""\b([\w-]{1,80})["']?[ \t]*[:=][ \t]*(["'`])(.+?)\2""")
_REST_OF_LINE = re.compile(r"""(?m)\b([\w-]{1,80})[ \t]*[:=][ \t]*([^\s"'].*?)(?: #.*)?$""")
_PERSONA_LABEL = re.compile(r"«[^«»]+:secret-\d")
_SECRET_WORD = re.compile(r"key|token|secret|passw|credential|auth", re.IGNORECASE)


def masker(app: BothApps, others: Iterable[str] = ()) -> Callable[[str], str]:
    values = sorted({*_secret_values(app), *others}, key=len, reverse=True)

    def mask(text: str) -> str:
        for value in values:
            text = text.replace(value, MASK)
        return text

    return mask


def holds_secret(masked: str) -> bool:
    return MASK in masked or bool(_PERSONA_LABEL.search(masked))


def _secret_values(app: BothApps) -> Iterator[str]:
    """A plain setting that the source spells out too is left readable."""
    secret = set(filter(app.is_secret, app.vue.paths))
    code = (path for path in app.vue.paths if path.endswith(CODE) and path not in secret)
    source = "\n".join(map(app.text, code))
    for path in secret:
        text = app.text(path)[:_LARGEST_FILE]
        settings = _QUOTED.findall(text) + ([] if path.endswith(CODE) else _SETTING.findall(text))
        for name, value in [*settings, *_passphrases(path, text)]:
            is_plain = value in _MODES or (value in source and not _SECRET_WORD.search(name))
            is_password = _SECRET_WORD.search(name) and value not in source and value not in _WORDS
            if len(value) >= (_SHORTEST_PASSWORD if is_password else _SHORTEST) and not is_plain:
                yield value


def _passphrases(path: str, text: str) -> list[tuple[str, str]]:
    """Values with spaces, and YAML's bare ones. Most are prose, so the name must say otherwise."""
    quoted = [(name, value) for name, _, value in _PHRASE.findall(text)]
    bare = [] if path.endswith(CODE) else _REST_OF_LINE.findall(text)
    return [(name, value.strip()) for name, value in quoted + bare if _SECRET_WORD.search(name)]
