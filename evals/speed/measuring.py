"""What a command costs, with every process that it starts. It needs Linux."""

import ctypes
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

_PR_SET_CHILD_SUBREAPER = 36


@dataclass(frozen=True)
class Row:
    work: str
    measured: float
    against: float
    unit: str
    most: float

    @property
    def is_met(self) -> bool:
        return self.measured / self.against <= self.most

    def __str__(self) -> str:
        amounts = (f"{each:.2f} {self.unit}" for each in (self.measured, self.against))
        ratio, verdict = f"{self.measured / self.against:.2f}", "yes" if self.is_met else "no"
        return f"| {' | '.join([self.work, *amounts, ratio, str(self.most), verdict])} |"


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    megabytes: float
    """The most that v2r's Python processes and its compiler's sidecar held at once."""
    output: str


def cost(
    *command: str | Path,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    statuses: Collection[int] = (0,),
) -> Cost:
    # Processes that the command does not wait for become ours, and so their time is counted.
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1)
    earlier = set(psutil.Process().children())
    cpu, started, peak = _childrens_cpu(), time.perf_counter(), 0
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        variables = {**os.environ, **(env or {})}
        process = subprocess.Popen(command, cwd=cwd, env=variables, stdout=output, stderr=errors)
        while process.returncode is None:
            peak = max(peak, _own_memory(earlier))
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.5)
        wall = time.perf_counter() - started
        psutil.wait_procs(set(psutil.Process().children()) - earlier, timeout=30)
        output.seek(0)
        errors.seek(0)
        said = output.read()
        if process.returncode not in statuses:
            sys.exit(f"{' '.join(map(str, command))} failed:\n{said}{errors.read()}")
    return Cost(wall, _childrens_cpu() - cpu, peak / 1e6, said)


def _childrens_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _own_memory(others: set[psutil.Process]) -> int:
    total = 0
    for process in set(psutil.Process().children(recursive=True)) - others:
        with suppress(psutil.Error):
            words = process.cmdline() or [""]
            if "python" in Path(words[0]).name or words[-1] == "main.mjs":
                total += process.memory_info().rss
    return total
