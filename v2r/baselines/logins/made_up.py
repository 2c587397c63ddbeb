"""Makes up a login: by the app's own form, or else by the token that its guard reads."""

import json
import re

from v2r.baselines.answers.backend import Mode
from v2r.baselines.answers.learning import Learner, Round, in_one_scope
from v2r.baselines.answers.values import FIRST_ID, token
from v2r.baselines.compare.absence import asks_who_is_logged_in
from v2r.baselines.compare.validity import (
    Standing,
    has_moved,
    is_login_url,
    shows_login,
    standing_of,
)
from v2r.baselines.logins.browser_state import state_of
from v2r.environments.secrets.credentials import Cookie, Credentials
from v2r.environments.secrets.masking import is_telling
from v2r.environments.serving.static_server import APP_ORIGIN
from v2r.specs.evidence import Survey
from v2r.specs.scenarios import Step

# Many apps say "Welcome" for a moment before they store the token and move on.
_A_MOMENT: Step = {"wait": 3000}
_MOST_KEYS = 4
_LOGIN_PATH = re.compile(r"/(log|sign)[-_]?(in|on)$", re.IGNORECASE)


async def get_past(learner: Learner, url: str, seen: Round, *, from_within: bool = False) -> bool:
    """If `url` was `seen` to ask for a login: True once the learner knows one that opens it.

    A guard may run before the app has read its login, and let a user in only `from_within`.
    """
    if not (gate := seen.standing) or not shows_login(gate, url):
        return False
    # A dialog for the login may open only when the guard turns someone away.
    at_gate = gate.url if is_login_url(gate.url) else url
    form = at_gate if gate.asks_password else login_page(seen.survey)
    landing = form and await log_in_by_form(learner, form)
    if landing and await _opens(learner, url):
        return True
    if landing and from_within and await come_from_within(learner, url):
        return True
    # Some apps keep their form at the root, even for those who are logged in.
    if landing and gate.stayed and gate.asks_password and await _opens(learner, landing):
        learner.knowledge = learner.knowledge.model_copy(update={"home": landing})
        return True
    _hold(learner, _wanted_keys(learner, gate))
    if learner.knowledge.login and await _opens(learner, url):
        return True
    _hold(learner, None)
    return False


async def come_again(learner: Learner, url: str) -> bool:
    """True if a guard lets the visitor stay, with what the app stored as it turned them away."""
    before, found = learner.knowledge, Credentials()
    async with learner.visit(url, "frozen", is_anonymous=False) as visit:
        if await visit.advance(None) and not (standing := await standing_of(visit)).stayed:
            state, missed = await state_of(visit.page), {key for _, key in standing.missed}
            found = Credentials(
                storage={k: e for k, e in state.storage.items() if k in missed},
                session_storage={k: e for k, e in state.session_storage.items() if k in missed},
            )
    if found != Credentials():
        _hold(learner, (before.login or Credentials()).under(found))
        if (after := (await learner.look(url, "frozen")).standing) and after.stayed:
            return True
    learner.knowledge = before
    return False


async def come_from_within(learner: Learner, url: str) -> bool:
    """True if `url` stays when it is entered from the page to which a load of it leads."""
    before, turned = learner.knowledge, (await learner.look(url, "frozen")).standing
    if not (turned and has_moved(turned, url)) or is_login_url(turned.url):
        return False
    learner.knowledge = before.model_copy(update={"entered_from": turned.url})
    if (after := (await learner.look(url, "frozen")).standing) and not has_moved(after, url):
        return True
    learner.knowledge = before
    return False


async def learn_entrance(learner: Learner, url: str, presses: int) -> None:
    """As someone who is not logged in, even if only the backend can tell."""
    seen = await learner.learn_page(url, presses, is_anonymous=True)
    if seen.standing and not seen.standing.stayed:
        asking = [each for each in seen.endpoints if asks_who_is_logged_in(each)]
        learner.knowledge = learner.knowledge.model_copy(update={"refused": asking})
        await learner.learn_page(url, presses, is_anonymous=True)


def login_page(survey: Survey) -> str | None:
    paths = (each.path for each in survey.routes if ":" not in each.path)
    return next((survey.prefix + each for each in paths if _LOGIN_PATH.search(each)), None)


async def log_in_by_form(learner: Learner, url: str) -> str | None:
    """The URL at which the login ends, if it leaves something in the browser."""
    _hold(learner, None)
    before = learner.knowledge
    state, landing = await _send_form(learner, url, "frozen")
    if learner.knowledge != before:  # Its requests need answers that fit.
        await _send_form(learner, url, "probing")
        state, landing = await _send_form(learner, url, "frozen")
    _hold(learner, state)
    return landing if state else None


async def _send_form(learner: Learner, url: str, mode: Mode) -> tuple[Credentials | None, str]:
    state = None
    async with learner.visit(url, mode, is_anonymous=True) as visit:
        if await visit.advance(None):
            before = await state_of(visit.page)
            visit.traffic.is_making_up_a_login = True
            if await visit.page.evaluate(in_one_scope("forms", "return logIn('admin');")):
                await visit.advance(_A_MOMENT)
                after = await state_of(visit.page)
                state = after if after != before else None
    return state, visit.page.url.removeprefix(APP_ORIGIN)


async def _opens(learner: Learner, url: str) -> bool:
    standing = (await learner.learn_page(url)).standing
    return standing is not None and not shows_login(standing, url)


def _wanted_keys(learner: Learner, gate: Standing) -> Credentials | None:
    """Those that the app has looked for in vain, or that its source reads."""
    reads = [*learner.hints.login_keys, *(each for each in gate.missed if _is_login_key(each[1]))]
    wanted = list(dict.fromkeys(reads))[:_MOST_KEYS]

    def entries(section: str) -> dict[str, str]:
        return {key: _value_for(learner, key) for where, key in wanted if where == section}

    credentials = Credentials(
        cookies=[Cookie(name=key, value=token({})) for key in entries("cookies")],
        storage=entries("storage"),
        session_storage=entries("session_storage"),
    )
    return credentials if wanted else None


def _is_login_key(key: str) -> bool:
    return is_telling(key) or any(word in key.lower() for word in ("user", "log", "account"))


def _value_for(learner: Learner, key: str) -> str:
    """An object gets its fields when the app reads them."""
    if key in learner.hints.json_keys:
        return json.dumps({"id": FIRST_ID, "storedAs": key})
    return "true" if key.lower().startswith(("is", "logged")) else token({})


def _hold(learner: Learner, login: Credentials | None) -> None:
    learner.knowledge = learner.knowledge.model_copy(update={"login": login})
