"""Does a page ever differ from itself? Every second comparison runs with all cores kept busy."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from evals.verifier.subjects import App
from v2r.baselines.verifier import Verifier
from v2r.specs.evidence import Target, Verdict


def measure(app: App, rounds: int) -> Iterator[Verdict]:
    vue = app.build("original")
    with Verifier(vue, app.scratch / "store") as verifier:
        for number in range(rounds):
            for index, url in enumerate(app.scenarios):
                with _busy_cores() if (index + number) % 2 else nullcontext():
                    verdict = verifier.verify(
                        Target(urls=[url], explore_layout=False), vue, again=True
                    )
                if verdict.status != "verified" or verdict.unstable:
                    print(f"{url}: {verdict.reason or verdict.unstable}", flush=True)
                yield verdict
            print(f"{app.source.name}: round {number + 1} of {rounds} is done", flush=True)


@contextmanager
def _busy_cores() -> Iterator[None]:
    command = [sys.executable, "-c", "while True: pass"]
    loops = [subprocess.Popen(command) for _ in range(os.cpu_count() or 2)]
    try:
        yield
    finally:
        for loop in loops:
            loop.kill()
            loop.wait()


def report(verdicts: list[Verdict]) -> bool:
    alarms = sum(verdict.status != "verified" for verdict in verdicts)
    unstable = sum(bool(verdict.unstable) for verdict in verdicts)
    checkpoints = sum(verdict.checkpoints for verdict in verdicts)
    print(f"{len(verdicts)} comparisons, {checkpoints} checkpoints: ", end="")
    print(f"{alarms} false alarms, {unstable} with something unstable")
    return not alarms
