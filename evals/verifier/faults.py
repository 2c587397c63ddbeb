"""How many seeded faults does exploration catch when it is given no scenarios?

A fault counts only if the app's scripted scenario, which the explorer never sees, shows it.
"""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from PIL import Image

from evals.verifier.mutations import Fault, faults_in
from evals.verifier.subjects import App
from v2r.baselines.compare import pixels
from v2r.baselines.verifier import Verifier
from v2r.specs.evidence import Target, Verdict
from v2r.specs.spec import Acceptance

_CLEAN_EVERY = 10
_BACKSTOP_SHARE = 0.001


@dataclass(frozen=True)
class Outcome:
    kind: str | None
    """None for a page that was left alone in a build with faults on the other pages."""
    shown: bool
    caught: bool
    caught_at_load: bool = False


def measure(app: App, rounds: int, seed: int) -> Iterator[Outcome]:
    vue, folder, scenarios = app.build("original"), app.scratch / "store", app.scenarios
    with (
        Verifier(vue, folder, Acceptance(explore=0)) as scripted,
        Verifier(vue, folder) as exploring,
    ):
        for number, faults in enumerate(_draw(app, rounds, seed)):
            edits = {fault.file: fault.text for fault in faults.values() if fault}
            mutant = app.build(f"seed-{seed}-round-{number}", edits)
            for url, fault in faults.items():
                unaided = Target(urls=[url], explore_layout=False)
                if not fault:
                    alarm = exploring.verify(unaided, mutant).status != "verified"
                    yield Outcome(None, shown=False, caught=alarm)
                    continue
                aided = Target(urls=[url], scenarios={url: scenarios[url]})
                found = scripted.verify(aided, mutant).difference
                # A scenario may walk on into another page, and meet that page's fault.
                if not (found and found.at.startswith(url)):
                    yield Outcome(fault.kind, shown=False, caught=False)
                    continue
                verdict = exploring.verify(unaided, mutant)
                caught = verdict.status == "needs_review"
                if not caught:
                    print(f"missed: {fault.kind}, {fault.file}:{fault.line}", flush=True)
                yield Outcome(fault.kind, True, caught, _backstop_catches(verdict))


def _draw(app: App, rounds: int, seed: int) -> Iterator[dict[str, Fault | None]]:
    """One fault for each page in each round: first a kind at random, then a place."""
    chance = random.Random(seed)
    pools = {
        url: [fault for file in app.files_of(url) for fault in faults_in(app.source, file)]
        for url in app.scenarios
    }
    for number in range(rounds):
        drawn: dict[str, Fault | None] = {}
        for index, (url, pool) in enumerate(pools.items()):
            if (index + number) % _CLEAN_EVERY == _CLEAN_EVERY - 1:
                drawn[url] = None
            elif pool:
                kind = chance.choice(sorted({fault.kind for fault in pool}))
                drawn[url] = fault = chance.choice([each for each in pool if each.kind == kind])
                pool.remove(fault)
        yield drawn


def _backstop_catches(verdict: Verdict) -> bool:
    """BackstopJS's default rule: first load only, the same size, and 0.1% of the pixels."""
    shots = verdict.shots
    if not (verdict.difference and not verdict.difference.steps and shots and shots.react):
        return False
    with Image.open(shots.vue) as one, Image.open(shots.react) as other:
        allowed = _BACKSTOP_SHARE * one.width * one.height
        return (
            one.size != other.size or pixels.count(pixels.changed(shots.vue, shots.react)) > allowed
        )


def report(outcomes: list[Outcome]) -> bool:
    shown = [each for each in outcomes if each.shown]
    clean = [each for each in outcomes if not each.kind]
    print("| Fault | Shown | Caught by v2r | Caught by the first-load rule |\n|---|---:|---:|---:|")
    for kind in [*sorted(Counter(each.kind or "" for each in shown)), "all"]:
        rows = [each for each in shown if kind in (each.kind, "all")]
        caught, at_load = sum(e.caught for e in rows), sum(e.caught_at_load for e in rows)
        print(f"| {kind} | {len(rows)} | {caught} | {at_load} |")
    alarms = sum(each.caught for each in clean)
    print(f"Seeded but not shown by a scenario: {len(outcomes) - len(shown) - len(clean)}")
    print(f"Clean pages that failed beside faulty ones: {alarms} of {len(clean)}")
    return len(shown) >= 100 and sum(e.caught for e in shown) >= 0.9 * len(shown) and not alarms
