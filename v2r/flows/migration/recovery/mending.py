"""Tries the retries that fit a failure, and keeps the smallest change that helps."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from v2r.flows.migration.recovery.causes import Cause, Failure, cause_of
from v2r.flows.migration.recovery.retries import RETRIES, Retry
from v2r.flows.migration.units.choices import Choices
from v2r.flows.migration.units.faults import reaching
from v2r.flows.migration.units.loop import Attempt
from v2r.flows.migration.units.standings import Standings
from v2r.flows.migration.units.versions import Versions
from v2r.specs.plan import PlannedPage
from v2r.specs.run import PageResult

FEW = 3
"""A retry that cures none of this many pages is dropped for the others with their cause."""
_MOST_BUILDS_TO_NARROW = 16

Judge = Callable[[PlannedPage, Attempt], PageResult]


@dataclass
class Mender:
    """One serial pass at a time. Each retry builds once, for all the failures that it is given."""

    versions: Versions
    standings: Standings
    is_late: Callable[[], bool]
    say: Callable[[str], None]
    jobs: int = 1
    hopeless: set[Cause] = field(default_factory=set)
    _builds_left: int = _MOST_BUILDS_TO_NARROW

    def mend(self, failures: list[Failure], judge: Judge) -> bool:
        """Whether another version was adopted."""
        left = [
            each for each in failures if not (each.cause in self.hopeless or self._is_css(each))
        ]
        before, spent = self.versions.choices, Counter[Failure]()
        most = self.versions.run.spec.runtime.max_retries
        for failure in (each for each in left if each.first):
            self.say(failure.sighting(""))
        incurable = [each for each in left if most and self._outlasts_all_retries(each, judge)]
        for retry in RETRIES if most else ():
            curable = (each for each in left if each not in incurable)
            allowed = (each for each in curable if spent[each] < most or not retry.is_counted)
            fitting = {each: fit for each in allowed if (fit := retry.fits(self.versions, each))}
            spent.update(list(fitting))
            cured = self._try(retry, fitting, judge)
            left = [each for each in left if each not in cured]
        self.hopeless.update(each.cause for each in left)
        if spent or incurable:
            self.versions.choose(self.versions.choices)  # A trial's files are still laid out.
        return self.versions.choices != before

    def judge_loads(self, pages: list[PlannedPage]) -> list[PageResult]:
        with ThreadPoolExecutor(self.jobs) as pool:
            return list(pool.map(self.versions.judge_load, pages))

    def _is_css(self, failure: Failure) -> bool:
        """No form of a component can mend a stylesheet that is known to differ."""
        draft, project = self.versions.adopted.draft, self.versions.original.project
        sheets = [each for each in draft.remarks if each.code == "stylesheet-differs"]
        return failure.is_look_alone and all(reaching(e, sheets, project) for e in failure.pages)

    def _outlasts_all_retries(self, failure: Failure, judge: Judge) -> bool:
        """One build with all of them can spare a layout the builds of each."""
        if not failure.is_in_layout or self.is_late():
            return False
        versions, choices = self.versions, self.versions.choices
        fitting = {retry: fit for retry in RETRIES if (fit := retry.fits(versions, failure))}
        if len(fitting) < 2:
            return False
        self.say(f"Trying {len(failure.pages)} failing pages with all retries at once")
        for retry, fit in fitting.items():
            choices = retry.apply(versions, choices, retry.tries(versions, failure, fit)[-1])
        result = judge(failure.pages[0], versions.trial(choices))
        self.standings.note_attempt("With all retries at once", result)
        return cause_of(result) == failure.cause

    def _try(self, retry: Retry, fitting: dict[Failure, set[str]], judge: Judge) -> list[Failure]:
        tries = {each: retry.tries(self.versions, each, fit) for each, fit in fitting.items()}
        cured: list[Failure] = []
        tried: dict[Failure, set[str]] = {}
        for turn in zip(*tries.values(), strict=True):
            offered = zip(tries, turn, strict=True)
            wanted = {e: s for e, s in offered if s and e not in cured and s != tried.get(e)}
            if not wanted or self.is_late():
                continue
            tried |= wanted
            self.say(f"Trying {sum(len(e.pages) for e in wanted)} failing pages {retry.words}")
            everything = set[str]().union(*wanted.values())
            choices = retry.apply(self.versions, self.versions.choices, everything)
            trial = self.versions.trial(choices)
            found = {e: self._first_cured(e, retry, wanted[e], trial, judge) for e in wanted}
            search = _Search(self, retry, judge, {e: page for e, page in found.items() if page})
            cured += search.adopt_the_least(wanted, fitting)
        return cured

    def _first_cured(
        self, failure: Failure, retry: Retry, sources: set[str], trial: Attempt, judge: Judge
    ) -> PlannedPage | None:
        what = ", ".join(sorted(sources)) if len(sources) <= FEW else f"{len(sources)} files"
        for page in failure.pages[:FEW]:
            result = judge(page, trial)
            self.standings.note_attempt(f"With {what} {retry.words}", result)
            if result.status == "verified":
                return page
            if failure.is_in_layout and cause_of(result) == failure.cause:
                break
        return None

    def may_build(self) -> bool:
        self._builds_left -= 1
        return self._builds_left >= 0 and not self.is_late()


@dataclass
class _Search:
    """For the files that a retry which has helped really needs to change."""

    mender: Mender
    retry: Retry
    judge: Judge
    cured: dict[Failure, PlannedPage]
    """Each with a page that the retry has cured."""

    def adopt_the_least(
        self, enough: dict[Failure, set[str]], fitting: dict[Failure, set[str]]
    ) -> list[Failure]:
        versions, least = self.mender.versions, {each: enough[each] for each in self.cured}
        near = {each: fitting[each] & each.near for each in self.cured}
        near = {e: sources for e, sources in near.items() if sources and sources != enough[e]}
        if near and self.mender.may_build():
            trial = versions.trial(self._with(set[str]().union(*near.values())))
            least |= {each: near[each] for each in near if self._passes(each, trial)}
        chosen: set[str] = set()
        adopted, explained = [], versions.choices
        for failure, sources in least.items():
            among = sources if sources <= failure.near else fitting[failure]
            used = sorted(among - (failure.reach - {*self.cured[failure].uses}))
            needed = self._halved(failure, used, chosen) or sources
            if not self._harms_others(failure, needed, chosen):
                chosen |= needed
                adopted.append(failure)
                if self.retry.explain:
                    explained = self.retry.explain(versions, explained, needed, failure)
        if chosen:
            versions.choose(self.retry.apply(versions, explained, chosen))
        return adopted

    def _halved(self, failure: Failure, among: list[str], chosen: set[str]) -> set[str] | None:
        """The fewest that were seen to help. The search supposes that one file is at fault."""
        versions, best = self.mender.versions, None
        while len(among) > 1 and self.mender.may_build():
            first, second = among[: len(among) // 2], among[len(among) // 2 :]
            if self._passes(failure, versions.trial(self._with({*chosen, *first}))):
                among, best = first, {*first}
            else:
                among = second
                is_last = len(second) == 1
                if is_last and self._passes(
                    failure, versions.trial(self._with({*chosen, *second}))
                ):
                    best = {*second}
        return best

    def _harms_others(self, failure: Failure, needed: set[str], chosen: set[str]) -> bool:
        """A change to shared code must not cost the pages that were well."""
        versions = self.mender.versions
        trial = versions.trial(self._with(chosen | needed))
        ill = {page.id for each in self.cured for page in each.pages}
        others = [each for each in versions.pages if each.id not in ill and each.url]

        def is_harmed(page: PlannedPage) -> bool:
            fails = versions.judge_load(page, trial).status != "verified"
            return fails and versions.judge_load(page).status == "verified"

        # One component that stays Vue takes the libraries of every page to the bridge.
        if versions.adopted.draft.translated_libraries - trial.draft.translated_libraries:
            with ThreadPoolExecutor(self.mender.jobs) as pool:
                return sum(pool.map(is_harmed, others)) >= len(failure.pages)
        users = [each for each in others if needed & {*each.uses, *each.libraries}]
        return any(map(is_harmed, users[:FEW]))

    def _passes(self, failure: Failure, trial: Attempt) -> bool:
        return self.judge(self.cured[failure], trial).status == "verified"

    def _with(self, sources: set[str]) -> Choices:
        versions = self.mender.versions
        return self.retry.apply(versions, versions.choices, sources)
