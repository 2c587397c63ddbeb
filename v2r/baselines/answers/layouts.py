"""Tells what a page asks for itself from what its layout or a guard asks on every page."""

import re
from collections.abc import AsyncIterator

from v2r.baselines.answers.learning import Learner, Round
from v2r.baselines.compare.absence import is_entrance

_MOST_NEIGHBOURS = 3


async def asked_by_the_shell(learner: Learner) -> list[str]:
    """The endpoints that the first page shares with another in a layout. The rest are its own."""
    home = learner.last
    async for other in _neighbours(learner, home):
        return [each for each in home.endpoints if each in other.endpoints]
    return home.endpoints


async def note_those_of_its_layout(learner: Learner, url: str) -> bool:
    """True if two other pages ask for some of the same. A page that looks empty gets no excuse."""
    seen, known = await learner.look(url, "frozen"), learner.knowledge
    if not (seen.standing and seen.standing.stayed) or seen.standing.absence.looks_empty:
        return False
    shared, witnesses = {*seen.endpoints} - {*known.shell}, 0
    if not shared:
        return False
    async for other in _neighbours(learner, seen):
        shared &= {*other.endpoints}
        witnesses += 1
        if witnesses == 2 or not shared:
            break
    is_found = witnesses == 2 and bool(shared)
    shell = [*known.shell, *sorted(shared)] if is_found else known.shell
    learner.knowledge = known.model_copy(update={"shell": shell})
    return is_found


async def _neighbours(learner: Learner, seen: Round) -> AsyncIterator[Round]:
    """Visits to other pages at the same depth, those of the same layout first."""
    if not (seen.endpoints and (here := seen.standing)):
        return
    routes = sorted(seen.survey.routes, key=lambda each: not each.shares_layout)
    pages = (each.path for each in routes if each.has_component and not each.redirects)
    plain = [e for e in pages if not (re.search(r"[:*]|404", e) or is_entrance(e))]
    for path in [each for each in plain if each not in here.matched][:_MOST_NEIGHBOURS]:
        other = await learner.look(seen.survey.prefix + path, "frozen")
        at = other.standing
        if at and at.stayed and at.rendered and len(at.matched) == len(here.matched):
            yield other
