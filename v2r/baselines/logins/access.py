"""Which personas reach a page, and whether between them they prove anything about it."""

from v2r.baselines.browser.visit import Stage, Visit
from v2r.baselines.compare.validity import (
    Standing,
    advice_on_stubs,
    denial_of,
    detour_of,
    gate_of,
    has_moved,
    late_problem_of,
    problem_of,
)
from v2r.baselines.logins.logging_in import forget_login
from v2r.baselines.recording import Recording
from v2r.environments.serving.static_server import APP_HOST
from v2r.specs.evidence import Gate, Scenario
from v2r.specs.logins import ANONYMOUS
from v2r.specs.scenarios import Step, describe
from v2r.specs.spec import Viewport


class WorthlessError(Exception):
    """The baseline proves nothing."""

    def __init__(self, problem: str, gate: Gate | None = None) -> None:
        super().__init__(problem)
        self.gate = gate


class PageAccess:
    def __init__(self, stage: Stage, route: str | None) -> None:
        self.notes: list[str] = []
        self._stage = stage
        self._route = route
        self._reached: dict[tuple[str | None, str], None] = {}
        self._turned_away: dict[tuple[str | None, str], WorthlessError] = {}
        self._failed: dict[tuple[str, Viewport], str] = {}
        self._followed: set[tuple[str, Viewport]] = set()

    @property
    def personas(self) -> list[str]:
        return list(dict.fromkeys(persona for persona, _ in self._reached if persona))

    def was_turned_away(self, scenario: Scenario) -> bool:
        return (scenario.persona, scenario.url) in self._turned_away

    def admits(self, visit: Visit, standing: Standing) -> bool:
        """Judge a load. One that is turned away is still replayed: React must turn it away too."""
        self.require_login(visit)
        scenario = visit.recording.scenario
        key = scenario.persona, scenario.url
        if not (problem := problem_of(standing, visit, self._route)):
            self._reached[key] = None
            return True
        detour = detour_of(standing, visit, self._route)
        # Without a guard, a page shows nothing to a visitor whom its backend does not know.
        is_denied = scenario.persona and denial_of(standing, visit)
        if key in self._reached or not (detour or is_denied or scenario.persona == ANONYMOUS):
            raise WorthlessError(problem)
        gate = gate_of(standing, scenario.url) if detour else None
        # An app that asks who is logged in with a POST gets a stub, and so rejects a good login.
        advice = advice_on_stubs(visit) if gate else ""
        if gate and (lost := self._lost_entry(visit)):
            self._expire(scenario, f"the Vue app removed {lost} and went to {standing.url}", advice)
        self._turned_away[key] = WorthlessError(f"{problem} {advice}".strip(), gate)
        has_left = bool(detour) and has_moved(standing, scenario.url)
        # Where the URL stays, only the page itself shows that the visitor was kept out.
        for checkpoint in visit.recording.checkpoints:
            checkpoint.left_page = has_left
        fate = f"is sent to {standing.url}" if has_left else "is not shown the page"
        self.notes.append(f"At {scenario.url}, the persona {scenario.persona} {fate}.")
        return False

    def require_login(self, visit: Visit) -> None:
        if answering := visit.traffic.answering:
            answering.require_learning(visit.recording)
        if request := visit.traffic.refused:
            self._expire(visit.recording.scenario, f"the backend refused {request}")

    async def require_data(self, visit: Visit) -> None:
        """Where there are personas, the anonymous visitor may well go without."""
        is_expected = visit.recording.scenario.persona != ANONYMOUS
        if is_expected and (problem := await late_problem_of(visit)):
            raise WorthlessError(problem)

    def note_failure(self, recording: Recording, step: Step) -> None:
        scenario = recording.scenario
        who = f" for {scenario.persona}" if scenario.persona else ""
        failure = (
            f"Step {len(scenario.steps) + 1} of the scenario for {scenario.url}, {describe(step)}, "
            f"fails on the Vue app itself{who}: {recording.stopped}."
        )
        self._failed.setdefault((scenario.url, recording.viewport), failure)
        self.notes.append(failure)

    def note_success(self, recording: Recording) -> None:
        self._followed.add((recording.scenario.url, recording.viewport))

    def require_all(self) -> None:
        """Some persona must have reached each URL, and some must have finished each scenario."""
        reached = {url for _, url in self._reached}
        for (_, url), error in self._turned_away.items():
            if url not in reached:
                raise error
        for key, failure in self._failed.items():
            if key not in self._followed:
                raise WorthlessError(f"{failure} Mend the scenario.")

    def in_order(self, recordings: list[Recording], *, is_worthless: bool) -> list[Recording]:
        """A verdict shows the first visit's picture, or the last's if the baseline is worthless."""
        if is_worthless:
            return recordings
        return sorted(recordings, key=lambda each: self.was_turned_away(each.scenario))

    def _lost_entry(self, visit: Visit) -> str | None:
        held = self._stage.visitors[visit.recording.scenario.persona].admission.credentials
        aspects = visit.recording.checkpoints[-1].aspects
        entries = (line.partition("=") for line in aspects["cookies"] + aspects["storage"])
        present = {name for name, _, value in entries if value}
        cookies = (each for each in held.cookies if each.domain == APP_HOST and not each.http_only)
        expected = [
            *(each.name for each in cookies if each.value and each.path == "/"),
            *(f"localStorage {key}" for key, value in held.storage.items() if value),
            *(f"sessionStorage {key}" for key, value in held.session_storage.items() if value),
        ]
        return next(
            (each for each in expected if self._stage.visitors.mask(each) not in present), None
        )

    def _expire(self, scenario: Scenario, sign: str, advice: str = "") -> None:
        name = scenario.persona or ANONYMOUS
        forget_login(name, self._stage)
        raise WorthlessError(
            f"The login of the persona {name} has expired or is not valid: at {scenario.url}, "
            f"{sign}. {self._stage.visitors[name].admission.renewal} {advice}".strip()
        )
