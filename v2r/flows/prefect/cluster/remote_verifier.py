"""A verifier that logs in and surveys here, and has workers capture and compare the pages."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

from v2r.baselines.answers.maker import Groundwork
from v2r.baselines.browser.counting import Counts
from v2r.baselines.recording import digest
from v2r.baselines.verifier import Verifier
from v2r.environments.edition import content_hash
from v2r.flows.migration.reuse.pictures import with_pictures_in
from v2r.flows.prefect.cluster.page_jobs import Comparison, Count, Page, packed
from v2r.specs.evidence import Baseline, Sources, Target, Verdict
from v2r.specs.spec import Acceptance, Network

Send = Callable[[str, Page | Comparison | Count], Any]
"""Has a worker carry out a job under a name, and returns its result."""


class RemoteVerifier(Verifier):
    """Results are kept in `folder` as a local verifier's are, so that a run resumes."""

    def __init__(
        self,
        send: Send,
        vue_dist: Path,
        folder: Path,
        acceptance: Acceptance,
        network: Network,
        groundwork: Groundwork | None = None,
    ) -> None:
        super().__init__(vue_dist, folder, acceptance, network, groundwork=groundwork)
        self._send, self._vue_dist = send, vue_dist
        self._in_vain: dict[str, Baseline] = {}

    def baseline(self, target: Target) -> Baseline:
        key = self._key(target)
        if kept := self._store.load(key, Baseline) or self._in_vain.get(key):
            return kept
        found: tuple[Baseline, bytes] = self._send(f"capture {target.urls[0]}", self._page(target))
        baseline, evidence = found
        self._store.write(f"{key}.zip", evidence)
        if not baseline.problem:
            return self._store.save(key, baseline)
        # The login may have expired, and only a visit from here makes the next run renew it.
        if any(persona.login for persona in self._acceptance.personas.values()):
            super().baseline(target)
        return self._in_vain.setdefault(key, baseline)

    def verify(
        self,
        target: Target,
        react_dist: Path,
        sources: Sources | None = None,
        again: bool = False,
        whole: bool = False,
    ) -> Verdict:
        sources, store = sources or Sources(), self._store
        settings = (sources.model_dump_json(), str(whole))
        key = digest(self._key(target), content_hash(react_dist), str(store.folder), *settings)
        if not again and (kept := store.load(key, Verdict)):
            return kept
        self.baseline(target)
        evidence = store.path(f"{self._key(target)}.zip").read_bytes()
        texts = {
            app: {name: file.read_bytes() for name, file in files.items() if file.is_file()}
            for app, files in sources
        }
        page_job = Comparison(self._page(target), evidence, packed(react_dist), texts, whole)
        verdict, pictures = self._send(f"compare {target.urls[0]}", page_job)
        for name, content in pictures.items():
            store.write(name, content)
        return self._remember(key, with_pictures_in(verdict, store.folder))

    def count(self, target: Target, dist: Path) -> Counts:
        key = digest(self._key(target), "counts", content_hash(dist))
        if kept := self._store.load(key, Counts):
            return kept
        self.baseline(target)
        evidence = self._store.path(f"{self._key(target)}.zip").read_bytes()
        page_job = Count(self._page(target), evidence, packed(dist))
        counts: Counts = self._send(f"count {target.urls[0]}", page_job)
        return counts if counts.problem else self._store.save(key, counts)

    def _key(self, target: Target) -> str:
        return digest(self.world, "from a worker", target.model_dump_json())

    def _page(self, target: Target) -> Page:
        return Page(
            target,
            self._packed_vue,
            self._acceptance,
            self._network,
            self.logins,
            self._answers.groundwork,
        )

    @cached_property
    def _packed_vue(self) -> bytes:
        return packed(self._vue_dist)
