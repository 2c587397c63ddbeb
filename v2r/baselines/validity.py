"""Whether the Vue page shows enough to prove anything. Two blank pages match perfectly."""

import re

from pydantic import BaseModel

from v2r.baselines.visit import Visit

_GATE = re.compile(r"log[-_]?in|sign[-_]?in|\bauth\b|\bsso\b|\b40[13]\b", re.IGNORECASE)
_LOST = re.compile(r"\b404\b|not[-_ ]?found", re.IGNORECASE)
_CATCH_ALL = re.compile(r"/?(\*|:\w+\(\.\*\)\*?)")
_WAITING = re.compile(
    r"\W*(loading|please wait|(正在|拼命|努力)?加载中?)[^\n]{0,20}", re.IGNORECASE
)
_FEW_CHARACTERS = 20


class Standing(BaseModel):
    """See `standing` in page/vue.js."""

    url: str
    has_router: bool
    wanted: str | None
    declared_redirect: bool
    matched: list[str]
    rendered: bool
    text: str
    pictures: int
    spinning: bool
    masked: bool
    overlay: bool
    waiting: bool


async def standing_of(visit: Visit) -> Standing:
    return Standing(**await visit.ask("standing", visit.recording.scenario.url))


def problem_of(standing: Standing, visit: Visit, route: str | None) -> str | None:
    url = visit.recording.scenario.url
    other_url = f'acceptance: {{urls: {{"{route or "ROUTE"}": ["URL"]}}}}'
    if _is_elsewhere(standing, url, route):
        if _GATE.search(standing.url):
            return (
                f"The Vue app redirects {url} to {standing.url}, which asks for a login. Build it "
                "in a mode that needs none: environment: {build: COMMAND}"
            )
        return f"The Vue app redirects {url} to {standing.url}. Name a URL that stays: {other_url}"
    if standing.has_router and (not standing.matched or _is_lost(standing, route)):
        return (
            f"No route of the Vue app shows this page at {url}. Name a URL that does: {other_url}"
        )
    if not (symptom := _symptom(standing)):
        return None
    checkpoints = visit.recording.checkpoints
    errors = [error for each in checkpoints for error in each.thrown + each.logged]
    after = f" after the error “{errors[0][:200]}”" if errors else ""
    if hosts := ", ".join(sorted(visit.traffic.blocked)):
        cure = f"It asked for blocked hosts: environment: {{network: {{allow: [{hosts}]}}}}"
    elif reads := ", ".join(f'"{each}"' for each in sorted(visit.traffic.stubbed)):
        cure = f"If its stubbed requests only read: environment: {{network: {{reads: [{reads}]}}}}"
    else:
        cure = f"If it needs other parameters: {other_url}"
    return f"The Vue page at {url} {symptom}{after}. {cure}"


def _is_elsewhere(standing: Standing, url: str, route: str | None) -> bool:
    if not standing.matched:
        return False
    if not standing.wanted:
        # The router knows no such page, perhaps because it adds its routes after a login.
        if not route and not standing.url.startswith(url):
            return True
    elif standing.wanted not in standing.matched:
        return True
    elif not standing.declared_redirect:
        return False
    if route:
        return route.rstrip("/") not in [each.rstrip("/") for each in standing.matched]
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
