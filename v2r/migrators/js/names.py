"""Writing JavaScript's names and strings."""

import json
import re

_KEYWORDS = """arguments await break case catch class const continue debugger default delete do
    else enum eval export extends false finally for function if implements import in instanceof
    interface let new null package private protected public return static super switch this throw
    true try typeof undefined var void while with yield"""
KEYWORDS = frozenset(_KEYWORDS.split())


def quote(value: str) -> str:
    inner = json.dumps(value, ensure_ascii=False)[1:-1]
    return "'" + inner.replace('\\"', '"').replace("'", "\\'") + "'"


def identifier(words: str) -> str:
    """The words in camel case."""
    first, *others = re.findall(r"[^\W_]+", words) or ["file"]
    return str(first) + "".join(word[0].upper() + word[1:] for word in others)


def is_hook_name(name: str) -> bool:
    """As React's tools tell a hook from another function."""
    return re.match(r"use([A-Z0-9]|$)", name) is not None


def is_identifier(name: str) -> bool:
    return name.replace("$", "_").isidentifier()
