"""Divides what a person did into a login, and the steps that they took on each page after it."""

from dataclasses import dataclass, field
from itertools import groupby

from v2r.baselines.network.har import Exchange
from v2r.environments.secrets.credentials import Credentials
from v2r.environments.secrets.masking import Mask, secrets_in
from v2r.specs.scenarios import Scenarios, Step, describe


@dataclass(frozen=True)
class Action:
    step: Step | None
    """None for the end of the session."""
    url: str
    state: Credentials
    """Just before the step. Its passwords are the values of the password fields in sight."""
    answered: int
    """How many requests had been answered by then."""


@dataclass(frozen=True)
class Session:
    credentials: Credentials
    urls: list[str]
    scenarios: Scenarios
    exchanges: list[Exchange]
    has_login: bool
    anonymous_exchanges: list[Exchange] = field(default_factory=list)


def divide(actions: list[Action], exchanges: list[Exchange]) -> Session:
    """Nothing that holds a password is kept, except as a secret to mask."""
    start = _first_after_login(actions)
    passwords = [
        each for action in _whole_steps(actions) for each in action.state.passwords if each
    ]
    credentials = actions[start].state.model_copy(update={"passwords": [*dict.fromkeys(passwords)]})
    mask = Mask({"persona": credentials})
    password_mask = Mask({"persona": Credentials(passwords=passwords)})
    scenarios: Scenarios = {}
    for url, on_page in groupby(_whole_steps(actions[start:]), key=lambda each: each.url):
        steps = []
        for action in on_page:
            step = action.step
            if not step or any(action.state.passwords) or mask.finds(describe(step)):
                break
            steps.append(step)
        scenarios[url] = max(scenarios.get(url, []), steps, key=len)
    since = actions[start - 1].answered if start else 0
    kept = [
        (call, answer)
        for call, answer in exchanges[since:]
        if not password_mask.finds(f"{call.url} {call.body.decode(errors='replace')}")
    ]
    return Session(
        credentials,
        urls=list(dict.fromkeys(each.url for each in actions if not mask.finds(each.url))),
        scenarios={url: steps for url, steps in scenarios.items() if not mask.finds(url)},
        exchanges=kept,
        has_login=bool(start),
    )


def _first_after_login(actions: list[Action]) -> int:
    """A second factor may follow the password, so it is a new secret that ends a login."""
    typed = next((i for i, each in enumerate(actions) if any(each.state.passwords)), None)
    known = set(_tokens(actions[0].state))
    after = [i for i in range(typed or 0, len(actions)) if not actions[i].state.passwords]
    renewed = (i for i in after if set(_tokens(actions[i].state)) - known)
    if typed is None:
        return next(renewed, 0)
    return next(renewed, after[0] if after else len(actions) - 1)


def _tokens(state: Credentials) -> list[str]:
    return secrets_in(state.model_copy(update={"passwords": []}))


def _whole_steps(actions: list[Action]) -> list[Action]:
    """Each key makes a `fill`, and a double click begins as two clicks."""
    kept: list[Action] = []
    for action in actions:
        match action.step, [each.step for each in kept[-2:]]:
            case {"fill": [field, _]}, [*_, {"fill": [earlier, _]}] if field == earlier:
                kept.pop()
            case {"dblclick": _}, [{"click": _}, {"click": _}]:
                del kept[-2:]
        kept.append(action)
    return kept
