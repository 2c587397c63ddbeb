"""Cuts a page's scenarios down to what may be committed.

Text from outside reaches a page through a backend, a login, a recording or its URL. Of such a
visit, only what the repository itself spells out is kept.
"""

import re
from collections.abc import Callable
from itertools import takewhile

from v2r.baselines.answers.values import MADE_UP
from v2r.environments.secrets.masking import LABEL
from v2r.environments.secrets.public_text import PublicText, own_text
from v2r.specs.answers import MADE_UP_USER
from v2r.specs.evidence import Moment, Scenario, Verdict
from v2r.specs.logins import ANONYMOUS
from v2r.specs.scenarios import Step

_POSITION = re.compile(r":visible|>> (nth=\d+|frame)|:nth-[\w-]+\(\d+\)")
_MADE_UP_BY_THE_EXPLORER = ("fill", "type", "upload")


def publishable(verdict: Verdict, public: PublicText, mask: Callable[[str], str]) -> Verdict:
    """A scenario ends before its first step that cannot be shown."""
    scenarios = verdict.scenarios
    if not all(_has_public_answers(each, mask) for each in scenarios):
        scenarios = [each.model_copy(update={"made_up": None}) for each in scenarios]
    scenarios = [
        _Editor(each, public, mask).edited()
        for each in scenarios
        if (public.has_words_of(each.url) or _is_made_up(each.url, scenarios, public))
        and not LABEL.search(mask(each.url))
    ]
    return verdict.model_copy(update={"scenarios": scenarios})


def _has_public_answers(scenario: Scenario, mask: Callable[[str], str]) -> bool:
    """An answer repeats parts of its request, which may repeat parts of a real answer."""
    if not (made_up := scenario.made_up):
        return True
    is_alone = made_up.is_public and not scenario.used_backend
    return is_alone and not LABEL.search(mask(made_up.model_dump_json()))


def _is_made_up(url: str, scenarios: list[Scenario], public: PublicText) -> bool:
    """All that is not the app's own in this URL is a value of v2r's."""
    return any(each.made_up for each in scenarios) and public.has_words_of(MADE_UP.sub("", url))


class _Editor:
    def __init__(self, scenario: Scenario, public: PublicText, mask: Callable[[str], str]) -> None:
        self._scenario, self._public, self._mask = scenario, public, mask
        # Where there are personas, the anonymous visitor takes recorded steps too.
        is_alone = not scenario.persona or (scenario.persona == ANONYMOUS and scenario.explored)
        is_alone |= scenario.persona == MADE_UP_USER
        has_private_answers = bool(scenario.data) and not scenario.made_up
        self._is_exposed = scenario.used_backend or has_private_answers or not is_alone

    def edited(self) -> Scenario:
        steps = list(takewhile(self._may_take, self._scenario.steps))
        moments = [self._moment(each) for each in self._scenario.moments[: len(steps) + 1]]
        cdn = [e for e in self._scenario.cdn_files if self._may_show(e, self._public.has_words_of)]
        return self._scenario.model_copy(
            update={"steps": steps, "moments": moments, "cdn_files": cdn}
        )

    def _moment(self, moment: Moment) -> Moment:
        return Moment(
            ms=moment.ms,
            at=moment.at if self._may_show(moment.at, self._public.has_words_of) else "",
            shows=[line for line in moment.shows if self._may_show(line, self._is_wording)],
            hides=[line for line in moment.hides if self._may_show(line, self._is_wording)],
        )

    def _may_take(self, step: Step) -> bool:
        [(action, argument)] = step.items()
        if action == "form":
            return all(self._may_take({"fill": list(each)}) for each in argument.items())
        if action in ("display", "swipe"):
            return action == "display" or self._may_take({"tap": argument[0]})
        selector, *rest = argument if isinstance(argument, list | tuple) else [argument]
        values = [each for value in rest for each in (value if type(value) is list else [value])]

        def is_known(value: str) -> bool:
            is_ours = self._scenario.explored and action in _MADE_UP_BY_THE_EXPLORER
            if action == "drag":
                return self._is_selector(value)
            return value in self._public or ((is_ours or action == "press") and value in own_text())

        return (
            not isinstance(selector, str) or self._may_show(selector, self._is_selector)
        ) and all(self._may_show(value, is_known) for value in values if isinstance(value, str))

    def _may_show(self, text: str, is_known: Callable[[str], bool]) -> bool:
        return not LABEL.search(self._mask(text)) and (not self._is_exposed or is_known(text))

    def _is_selector(self, selector: str) -> bool:
        return self._public.has_words_of(_POSITION.sub("", selector))

    def _is_wording(self, line: str) -> bool:
        """A number may be in the repository by chance."""
        return any(map(str.isalpha, line)) and line.strip() in self._public
