"""A verdict's screenshots, for when the verdict moves to another folder."""

from pathlib import Path

from v2r.reports.html import files_of
from v2r.specs.evidence import Shots, Verdict


def pictures_of(verdict: Verdict) -> list[Path]:
    every = (verdict.shots, *(frame.shots for frame in verdict.frames))
    return [file for shots in every for file in files_of(shots)]


def with_pictures_in(verdict: Verdict, folder: Path) -> Verdict:
    def moved(shots: Shots) -> Shots:
        return Shots(**{name: file and folder / file.name for name, file in shots})

    frames = [each.model_copy(update={"shots": moved(each.shots)}) for each in verdict.frames]
    shots = verdict.shots and moved(verdict.shots)
    return verdict.model_copy(update={"shots": shots, "frames": frames})
