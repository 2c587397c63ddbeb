"""A page's made-up answers, as the file that its Playwright tests run on."""

import json
from collections.abc import Iterator
from typing import Any

from v2r.specs.answers import Reply
from v2r.specs.evidence import Scenario


def without_repeats(scenarios: list[Scenario]) -> Iterator[Scenario]:
    """Every visit asks for the same menus, and a verdict need hold them only once."""
    known: dict[str, Reply] = {}
    for scenario in scenarios:
        if made_up := scenario.made_up:
            new = {name: e for name, e in made_up.replies.items() if known.get(name) != e}
            known |= {} if scenario.outcome else new
            made_up = made_up.model_copy(update={"replies": new})
        yield scenario.model_copy(update={"made_up": made_up})


def answer_file(scenarios: list[Scenario]) -> str | None:
    """e2e/answers.js reads it."""
    parts: dict[str, Any] = {"login": {}, "replies": {}, "outcomes": {}, "messages": {}, "slow": []}
    for scenario in scenarios:
        if not (made_up := scenario.made_up):
            continue
        outcome = scenario.outcome
        replies = parts["outcomes"].setdefault(outcome, {}) if outcome else parts["replies"]
        for name, reply in sorted(made_up.replies.items()):
            replies[name] = reply.model_dump(exclude_defaults=True)
        parts["login"] |= made_up.login
        parts["messages"] |= made_up.messages
        parts["enteredFrom"] = made_up.entered_from
        parts["slow"] = made_up.slow or parts["slow"]
    if not any(each.made_up for each in scenarios):
        return None
    return json.dumps({k: e for k, e in parts.items() if e}, ensure_ascii=False, indent=2) + "\n"
