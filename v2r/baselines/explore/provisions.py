"""The outcomes of a request for which a piece of code has something in store."""

import re
from collections.abc import Iterable

from v2r.baselines.explore.probes import Function
from v2r.baselines.recording import Provisions
from v2r.specs.answers import Outcome

_DOES_NOTHING = r"\(+(?:function ?)?\(?\w*\)? ?(?:=> ?)?\{\s*\}\)"
_SECOND_CALLBACK = r"\.then\(.*\}\)?, ?\(?(?:function ?\(|\(?\w*\)? ?=>)"
_FAILURES: dict[Outcome, re.Pattern[str]] = {
    "error": re.compile(
        rf"\bcatch\b(?!{_DOES_NOTHING})|\bfinally\b|\.t0\b|\.ok\b|\.errors?\b(?!\()|{_SECOND_CALLBACK}"
    ),
    "refusal": re.compile(r"\.(?:code|errno|errcode|success)\b(?!\()"),
}
_STATES: dict[Outcome, re.Pattern[str]] = {
    "empty": re.compile(r"\.length\b(?!;)|[eE]mpty"),
    "slow": re.compile(
        r"(?i)(load|pend|fetch|sav|submitt|send|process|wait|updat|delet)ing|in_?progress|spinn"
        r"|skeleton|busy"
    ),
}


def provisions_in(functions: Iterable[Function]) -> Provisions:
    """A template may show a state, but only a script meets a failure."""
    found: Provisions = {each: [] for each in _FAILURES | _STATES}
    for each in functions:
        for outcome, sign in (_STATES if each.name == "render" else _FAILURES | _STATES).items():
            if sign.search(each.code):
                found[outcome].append(f"{each.component} {each.name}")
    return {outcome: sorted(names) for outcome, names in found.items() if names}
