"""One page's work in the browser, with all that it needs, and what a worker does with it."""

import io
import pickle
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from v2r.baselines.answers.maker import Groundwork
from v2r.baselines.browser.counting import Counts
from v2r.baselines.logins.visitors import Admission
from v2r.baselines.verifier import Verifier
from v2r.environments.edition import edition
from v2r.environments.process.guard import scratch_folder
from v2r.environments.serving.dists import files_under
from v2r.flows.migration.reuse.pictures import pictures_of
from v2r.specs.errors import V2RError
from v2r.specs.evidence import Baseline, Sources, Target, Verdict
from v2r.specs.spec import Acceptance, Network


@dataclass(frozen=True)
class Page:
    """A page of the Vue app. Folders travel as zip archives."""

    target: Target
    vue_dist: bytes
    acceptance: Acceptance
    network: Network
    logins: dict[str, Admission]
    groundwork: Groundwork


@dataclass(frozen=True)
class Comparison:
    page: Page
    evidence: bytes
    """What capturing the baseline left, with the responses that it recorded."""
    react_dist: bytes
    sources: dict[str, dict[str, bytes]]
    """`Sources`, with each file's content in place of its path."""
    whole: bool


@dataclass(frozen=True)
class Count:
    page: Page
    evidence: bytes
    dist: bytes
    """A build with counters."""


class Envelope:
    """Opaque, because Prefect and Dask look into what they carry and may log it."""

    def __init__(self, content: object) -> None:
        self._edition, self._content = edition(), pickle.dumps(content)

    def open(self) -> Any:
        if self._edition != edition():
            raise V2RError(
                "A Dask worker has another version of v2r than this one.",
                "Install the same version on every worker, and start them again.",
            )
        return pickle.loads(self._content)


def carry_out(envelope: Envelope) -> Envelope:
    """On a worker. Only its owner can enter the scratch folder, which goes with the job."""
    page_job: Page | Comparison | Count = envelope.open()
    with scratch_folder() as scratch:
        folder = Path(scratch)
        if isinstance(page_job, Page):
            return Envelope(_capture(page_job, folder))
        if isinstance(page_job, Count):
            return Envelope(_count(page_job, folder))
        return Envelope(_compare(page_job, folder))


def packed(folder: Path) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for file in files_under(folder):
            archive.writestr(file.relative_to(folder).as_posix(), file.read_bytes())
    return buffer.getvalue()


def _capture(page: Page, folder: Path) -> tuple[Baseline, bytes]:
    with _verifier(page, folder) as verifier:
        return verifier.baseline(page.target), packed(folder / "evidence")


def _compare(page_job: Comparison, folder: Path) -> tuple[Verdict, dict[str, bytes]]:
    _unpacked(page_job.evidence, folder / "evidence")
    react_dist = _unpacked(page_job.react_dist, folder / "react")
    sources = Sources(
        **{
            app: _written(files, folder / f"{app}-source")
            for app, files in page_job.sources.items()
        }
    )
    with _verifier(page_job.page, folder) as verifier:
        verdict = verifier.verify(page_job.page.target, react_dist, sources, whole=page_job.whole)
    return verdict, {picture.name: picture.read_bytes() for picture in pictures_of(verdict)}


def _count(page_job: Count, folder: Path) -> Counts:
    _unpacked(page_job.evidence, folder / "evidence")
    with _verifier(page_job.page, folder) as verifier:
        return verifier.count(page_job.page.target, _unpacked(page_job.dist, folder / "counted"))


def _verifier(page: Page, folder: Path) -> Verifier:
    vue_dist = _unpacked(page.vue_dist, folder / "vue")
    return Verifier(
        vue_dist,
        folder / "evidence",
        page.acceptance,
        page.network,
        logins=page.logins,
        groundwork=page.groundwork,
    )


def _unpacked(archive: bytes, folder: Path) -> Path:
    with ZipFile(io.BytesIO(archive)) as opened:
        opened.extractall(folder)
    return folder


def _written(files: dict[str, bytes], folder: Path) -> dict[str, Path]:
    """By number, because a name may lead out of its app."""
    folder.mkdir()
    paths = {name: folder / f"{index}{Path(name).suffix}" for index, name in enumerate(files)}
    for name, path in paths.items():
        path.write_bytes(files[name])
    return paths
