"""Whether the Vue page shows enough to prove anything. Two blank pages match perfectly."""

import json
import re
from urllib.parse import unquote

from pydantic import BaseModel

from v2r.baselines.browser.visit import Visit
from v2r.baselines.compare.absence import IF_LOGIN, Absence, Content, explained
from v2r.baselines.network.missing_data import Lack
from v2r.specs.evidence import Gate, Scenario

_GATE = re.compile(r"log[-_]?in|sign[-_]?in|\bauth\b|\bsso\b|\b40[13]\b", re.IGNORECASE)
_LOST = re.compile(r"\b404\b|not[-_ ]?found", re.IGNORECASE)
_CATCH_ALL = re.compile(r"/?(\*|:\w+\(\.\*\)\*?)")
_WAITING = re.compile(
    r"\W*(loading|please wait|(正在|拼命|努力)?加载中?)[^\n]{0,20}", re.IGNORECASE
)
_EXCEPTION = re.compile(r"\b[A-Z]\w*Error\b|^Error\b")
_FEW_CHARACTERS = 20
_REAL_DATA = (
    "Give it real answers: record them with `v2r record REPO`, or name its backend: "
    "environment: {network: {backends: {PATH: URL}}}"
)


class Standing(BaseModel):
    """See `standing` in page/vue.js."""

    url: str
    has_router: bool
    wanted: str | None
    stayed: bool
    declared_redirect: bool
    matched: list[str]
    asks_password: bool
    missed: list[tuple[str, str]]
    rendered: bool
    text: str
    pictures: int
    spinning: bool
    masked: bool
    overlay: bool
    waiting: bool
    content: Content

    @property
    def absence(self) -> Absence:
        return Absence(
            self.content,
            _path(self.url),
            self.text,
            spinning=self.spinning,
            asks_password=self.asks_password,
        )


async def standing_of(visit: Visit) -> Standing:
    found = await visit.ask("standing", visit.recording.scenario.url)
    return Standing(**found, content=await visit.ask("content"))


def problem_of(standing: Standing, visit: Visit, route: str | None) -> str | None:
    return (
        detour_of(standing, visit, route)
        or denial_of(standing, visit)
        or _emptiness(standing, visit, route)
        or _without_data(visit, standing.absence.counted(visit.traffic.lacks))
        or _unfilled(standing, visit)
        or _broken_off(standing, visit)
    )


async def late_problem_of(visit: Visit) -> str | None:
    """After a step: a page may ask for its first data only on a click, or on a slow timer."""
    traffic = visit.traffic
    reads = [e for e in traffic.late_lacks if e.method == "GET" and e.cause != "stubbed"]
    if traffic.got_data or not reads:
        return None
    standing = await standing_of(visit)
    absence = standing.absence
    is_waiting_here = standing.stayed and absence.looks_empty
    return _without_data(visit, absence.counted(reads)) if is_waiting_here else None


def detour_of(standing: Standing, visit: Visit, route: str | None) -> str | None:
    """Why the visitor does not reach the page."""
    url, who = visit.recording.scenario.url, _who(visit.recording.scenario)
    if departure := visit.traffic.departure:
        return f"The Vue app redirects {url} to {departure}{who}, outside the app. {IF_LOGIN}"
    if _is_replaced(standing, url):
        return f"The Vue app shows a login in place of {url}{who}."
    if _is_elsewhere(standing, url, route):
        redirect = f"The Vue app redirects {url} to {standing.url}{who}"
        if gate_of(standing, url):
            return f"{redirect}, which asks for a login."
        if has_moved(standing, url):
            return f"{redirect}. Name a URL that stays: {_other_url(route)}"
    elif not standing.has_router or (standing.matched and not _is_lost(standing, route)):
        return None
    return (
        f"No route of the Vue app shows this page at {url}{who}. "
        f"Name a URL that does: {_other_url(route)}"
    )


def gate_of(standing: Standing, url: str) -> Gate | None:
    """The login page at which a visit to `url` has ended, if it has."""
    if (has_moved(standing, url) and _is_login(standing)) or _is_replaced(standing, url):
        return Gate(url=_path(standing.url) or "/", missed=standing.missed)
    return None


def is_login_url(url: str) -> bool:
    """A page that only says 401 or 403 is none."""
    return bool(_GATE.search(re.sub(r"40[13]", "", _path(url))))


def shows_login(standing: Standing, url: str) -> bool:
    absence = standing.absence
    return bool(gate_of(standing, url) or absence.plea or absence.is_login)


def _is_replaced(standing: Standing, url: str) -> bool:
    is_absent = standing.has_router and not (standing.matched and standing.rendered)
    return standing.asks_password and is_absent and not has_moved(standing, url)


def _is_login(standing: Standing) -> bool:
    return bool(_GATE.search(_path(standing.url))) or standing.asks_password


def has_moved(standing: Standing, url: str) -> bool:
    return _path(standing.url) != _path(url)


def _path(url: str) -> str:
    return re.sub(r"\?[^#]*", "", unquote(url)).rstrip("/#")


def _who(scenario: Scenario) -> str:
    return f" for {scenario.persona}" if scenario.persona else ""


def _other_url(route: str | None) -> str:
    key = json.dumps(route or "ROUTE", ensure_ascii=False)
    return f'acceptance: {{urls: {{{key}: ["URL"]}}}}'


def denial_of(standing: Standing, visit: Visit) -> str | None:
    """A page without a guard still shows its frame, but none of what it is for."""
    scenario, absence = visit.recording.scenario, standing.absence
    lacks = absence.counted(visit.traffic.lacks)
    if any(each.cause == "refused" for each in lacks):
        return _without_data(visit, lacks)
    if not (plea := absence.plea):
        return None
    asked = f" It gets no data: {explained(lacks)}" if lacks else ""
    return (
        f"The Vue page at {scenario.url} asks for a login{_who(scenario)}: “{plea}”. "
        f"{IF_LOGIN}{asked}"
    )


def _without_data(visit: Visit, lacks: list[Lack]) -> str | None:
    scenario = visit.recording.scenario
    problem = f"The Vue page at {scenario.url} gets no data{_who(scenario)}"
    return f"{problem}: {explained(lacks)}" if lacks else None


def _unfilled(standing: Standing, visit: Visit) -> str | None:
    """Made-up answers prove something only if the page has taken them."""
    answering, absence = visit.traffic.answering, standing.absence
    if not answering or absence.is_login:
        return None
    reads = answering.reads
    own = [each for each in reads if answering.backend.is_the_page_s(each)]
    checkpoints = visit.recording.checkpoints
    errors = [error for each in checkpoints for error in each.thrown + each.logged]
    values = answering.values_given_to(own or reads)
    is_taken = absence.shows_any(values) or (standing.content.has_chart and not errors)
    if errors and reads and absence.looks_empty and (not is_taken or absence.lacks_rows):
        symptom = f"stays empty after the error “{errors[0][:200]}”"
    elif own and (complaint := absence.complaint(answering.values_given_to(reads))):
        symptom = f"shows the error “{complaint}”"
    elif own and not is_taken and (values or errors or absence.looks_empty):
        symptom = "shows nothing of its data"
    else:
        return None
    scenario = visit.recording.scenario
    named = ", ".join(list(dict.fromkeys(each.endpoint for each in own or reads))[:3])
    return (
        f"The Vue page at {scenario.url} {symptom}{_who(scenario)}, with made-up answers to "
        f"{named}. {_REAL_DATA}"
    )


def _broken_off(standing: Standing, visit: Visit) -> str | None:
    """Code that throws before it asks for its data leaves no request to tell of that."""
    absence, scenario = standing.absence, visit.recording.scenario
    errors = (
        error
        for each in visit.recording.checkpoints
        for error in each.thrown + [line for line in each.logged if _EXCEPTION.search(line)]
    )
    is_filled = not absence.may_await_data(got_data=visit.traffic.got_data)
    if is_filled or absence.is_login or not (error := next(errors, None)):
        return None
    return (
        f"The Vue page at {scenario.url} stays empty after the error “{error[:200]}”"
        f"{_who(scenario)}. Mend that in the Vue app. If its build lacks a variable, "
        "set it: environment: {build: NAME=VALUE COMMAND}"
    )


def advice_on_stubs(visit: Visit) -> str:
    reads = ", ".join(f'"{each}"' for each in sorted(visit.traffic.stubbed))
    advice = f"If its stubbed requests only read: environment: {{network: {{reads: [{reads}]}}}}"
    return advice if reads else ""


def _emptiness(standing: Standing, visit: Visit, route: str | None) -> str | None:
    scenario = visit.recording.scenario
    if not (symptom := _symptom(standing)):
        return None
    checkpoints = visit.recording.checkpoints
    errors = [error for each in checkpoints for error in each.thrown + each.logged]
    after = f" after the error “{errors[0][:200]}”" if errors else ""
    if lacks := visit.traffic.lacks:
        cure = f"It gets no data: {explained(lacks)}"
    elif "made up" in visit.traffic.data:
        cure = f"Its answers were made up. {_REAL_DATA}"
    elif hosts := ", ".join(sorted(visit.traffic.blocked)):
        cure = f"It asked for blocked hosts: environment: {{network: {{allow: [{hosts}]}}}}"
    else:
        cure = advice_on_stubs(visit) or f"If it needs other parameters: {_other_url(route)}"
    return f"The Vue page at {scenario.url} {symptom}{_who(scenario)}{after}. {cure}"


def _is_elsewhere(standing: Standing, url: str, route: str | None) -> bool:
    if not standing.matched:
        return False
    if not standing.wanted:
        # The router knows no such page, perhaps because it adds its routes after a login.
        if not route and not standing.url.startswith(url):
            return True
    elif standing.wanted not in standing.matched or not standing.stayed:
        return True
    if route:
        # A parent is among the matches of all its children, and one of those may be a login.
        *parents, last = (each.rstrip("/") for each in standing.matched)
        is_gated = gate_of(standing, url) and not _GATE.search(route)
        return route.rstrip("/") not in ([last] if is_gated else [*parents, last])
    if standing.wanted and not standing.declared_redirect:
        return bool(gate_of(standing, url)) and not _GATE.search(url)
    return any(kind.search(standing.url) and not kind.search(url) for kind in (_GATE, _LOST))


def _is_lost(standing: Standing, route: str | None) -> bool:
    return bool(route and "*" not in route and _CATCH_ALL.fullmatch(standing.matched[-1]))


def _symptom(standing: Standing) -> str | None:
    if standing.overlay:
        return "shows an error overlay"
    if not standing.rendered:
        return "does not render its own component"
    little = len(standing.text) < _FEW_CHARACTERS and standing.pictures < 2
    if standing.masked or (standing.spinning and little) or _WAITING.fullmatch(standing.text):
        return "never stops loading"
    return None if standing.text or standing.pictures else "is blank"
