"""Writing JavaScript's names and strings."""

import json
import re


def quote(value: str) -> str:
    inner = json.dumps(value, ensure_ascii=False)[1:-1]
    return "'" + inner.replace('\\"', '"').replace("'", "\\'") + "'"


def identifier(words: str) -> str:
    """The words in camel case."""
    first, *others = re.findall(r"[^\W_]+", words) or ["file"]
    return str(first) + "".join(word[0].upper() + word[1:] for word in others)


def is_identifier(name: str) -> bool:
    return name.replace("$", "_").isidentifier()
