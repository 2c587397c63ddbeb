"""Pairs the errors of the two apps. Minifiers rename what the engine's messages quote."""

import re

_SUBJECT = re.compile(
    r"(?:[\w$.\[\]]|\((?:[^()]|\([^()]*\))*\))+(?= is not (?:a function|a constructor|iterable))"
    r"|\b[\w$]{1,2}(?= is not defined)|(?<=Cannot access ')[\w$]+"
    r"|(?<=' of ')[^']+(?=' as it is)|(?<=#<)[\w$]+(?=>)"
)
# The console shows an instance that is no `Error` by the name of its class.
_CLASS_NAME = re.compile(r"(?<!\S)(?:AxiosError|(?![a-z]{3}|[A-Z]{3})[A-Za-z_$][\w$]{0,2})$")
_FROM_ENGINE = re.compile(r"\b(Type|Reference|Range)Error: ")
_BUILT_FILE = re.compile(r"\S+\.(?:m?js|css)\b\S*")
# Each release of vue-router words these in its own way, and some give no words.
_NAVIGATION = re.compile(
    r"NavigationDuplicated|redundant navigation|Navigating to current location"
    r"|via a navigation guard|with a new navigation|^(undefined|false|Object)?$"
)


def unmatched(errors: list[str], others: list[str]) -> list[str]:
    """Those of `errors` for which `others` has no like one. Each of these excuses only one."""
    left, spare = list(errors), list(others)
    for is_same in (str.__eq__, _is_alike):
        for error in list(left):
            match = next((each for each in spare if is_same(error, each)), None)
            if match is not None:
                left.remove(error)
                spare.remove(match)
    return left


def without_repeats(logged: list[str]) -> list[str]:
    """A render that fails logs its error each time, and the frameworks render at other times."""
    return [
        each
        for index, each in enumerate(logged)
        if not (_FROM_ENGINE.match(each) and each in logged[:index])
    ]


def _is_alike(one: str, other: str) -> bool:
    if _NAVIGATION.search(one) and _NAVIGATION.search(other):
        return True
    properties = {_property(one), _property(other)} - {None}
    return _shape(one) == _shape(other) and len(properties) < 2


def _shape(message: str) -> str:
    return _SUBJECT.sub("…", _BUILT_FILE.sub("…", _CLASS_NAME.sub("…", message)))


def _property(message: str) -> str | None:
    """`t.save` keeps its last name through a minifier, but may become the variable `n`."""
    subject = _SUBJECT.search(message)
    found = subject and re.search(r"\.([\w$]+)$", subject[0])
    return found[1] if found else None
