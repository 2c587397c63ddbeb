"""The verifier's front door: plain methods that any number of threads may call at once."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Coroutine
from concurrent.futures import Future
from contextlib import ExitStack, asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

from playwright.async_api import Browser, Error

from v2r.baselines.answers.knowledge import Knowledge
from v2r.baselines.answers.maker import AnswerMaker, Groundwork
from v2r.baselines.browser.contexts import Contexts
from v2r.baselines.browser.counting import Counts, count
from v2r.baselines.browser.host import STOP_SECONDS, shared_host
from v2r.baselines.browser.instruments import Suspicion
from v2r.baselines.browser.served_scripts import Instruments, read_served
from v2r.baselines.browser.startup import beyond, declared_routes, start
from v2r.baselines.browser.visit import Stage, visiting
from v2r.baselines.compare.judgement import Trial
from v2r.baselines.explore.capture import Captured
from v2r.baselines.logins.logging_in import admit
from v2r.baselines.logins.parents import judged_by_landing
from v2r.baselines.logins.visitors import Admission, Visitor, Visitors
from v2r.baselines.network.archive import Archive
from v2r.baselines.recording import Store, digest
from v2r.environments.browser import find_browser
from v2r.environments.secrets.masking import Mask
from v2r.environments.serving.dists import files_under
from v2r.environments.serving.static_server import Site, open_site, serve
from v2r.specs.answers import MADE_UP_USER
from v2r.specs.evidence import Baseline, Scenario, Sources, Startup, Survey, Target, Verdict
from v2r.specs.logins import ANONYMOUS
from v2r.specs.spec import Acceptance, Network

Result = TypeVar("Result")


class Verifier:
    """Compares builds with one Vue build. `folder` keeps baselines and pictures between runs.

    `backend` is the origin of a server that answers the app's same-origin data requests.
    `logins` are another verifier's: with them, nothing is read from the environment or V2R_HOME.
    `groundwork` helps to make up answers.
    """

    def __init__(
        self,
        vue_dist: Path,
        folder: Path,
        acceptance: Acceptance | None = None,
        network: Network | None = None,
        backend: str | None = None,
        logins: dict[str, Admission] | None = None,
        groundwork: Groundwork | None = None,
    ) -> None:
        self.logins = logins or {}
        self._vue = open_site(vue_dist)
        self._executable = find_browser()
        self._store = Store(folder)
        self._acceptance = acceptance or Acceptance()
        self._network = network or Network()
        self._answers = AnswerMaker(
            groundwork or Groundwork(), self._acceptance, is_on=self._network.made_up
        )
        self._backend = backend and backend.rstrip("/")
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._for_this_run: dict[str, Captured] = {}
        self._startups: dict[str, Startup] = {}
        self._instruments = Instruments()
        self._jobs: set[Future[Any]] = set()
        self._contexts = Contexts()
        self._proxies: dict[tuple[Site, Instruments], str] = {}

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            self._servers = stack.enter_context(ExitStack())
            stack.enter_context(self._answers.servers)
            self._host = stack.enter_context(shared_host.used())
            stack.callback(lambda: self._run(self._close_contexts()))
            responses = self._store.path("responses.har")
            archive = Archive(self._host.playwright, responses, self._network, self._backend)
            self._cdn = archive.cdn
            self._visitors = Visitors({ANONYMOUS: Visitor(archive)})
            self._suspicion = Suspicion(partial(self._stage, self._vue), self._acceptance)
            if self._acceptance.personas:
                self._store.folder.chmod(0o700)
            self.logins = self.logins or self._run(self._log_in())
            self._visitors = Visitors.of(self.logins, archive)
            self.world = digest(
                self._run(self._running_browser()).version,
                _fingerprint(Path(__file__).parent, (".py", ".js")),
                _fingerprint(self._vue.root),
                self._acceptance.model_dump_json(include={"viewports", "explore"}),
                self._network.model_dump_json(),
                str(bool(self._backend)),
                self._answers.hints.model_dump_json(),
                *(name + admission.key for name, admission in self.logins.items()),
            )
            self._run(self._learn_answers())
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        for job in list(self._jobs):
            job.cancel()
        self._cleanup.close()

    def survey(self, url: str = "/") -> Survey:
        """The routes of the running Vue app, with those that it adds for any persona."""
        return self._run(self._survey(url)).model_copy(update={"views": self._answers.views})

    def baseline(self, target: Target) -> Baseline:
        return self._run(self._captured(target)).summary

    def verify(
        self,
        target: Target,
        react_dist: Path,
        sources: Sources | None = None,
        again: bool = False,
        whole: bool = False,
    ) -> Verdict:
        """A verdict on the same content is reused, unless `again` is set. `whole` adds frames."""
        site = open_site(react_dist)
        sources = sources or Sources()
        key = digest(
            self.world,
            target.model_dump_json(),
            _fingerprint(site.root),
            sources.model_dump_json(),
            str(self._store.folder),
            str(whole),
        )
        if not again and (kept := self._store.load(key, Verdict)):
            return kept
        return self._remember(key, self._run(self._verify(target, site, sources, whole)))

    def compare_load(
        self, target: Target, react_dist: Path, sources: Sources | None = None
    ) -> Verdict:
        """The page's first load alone, without exploring. It is not the page's verdict."""
        return self._run(self._compare_load(target, open_site(react_dist), sources or Sources()))

    def startup(self, url: str, react_dist: Path) -> Startup:
        """Whether React starts where Vue does, with its own errors. The first persona visits."""
        return self._run(self._startup(url, open_site(react_dist)))

    def react_routes(self, url: str, react_dist: Path) -> list[str]:
        """The patterns that React's router has, once the first persona has opened `url`."""
        return self._run(self._react_routes(url, open_site(react_dist)))

    def count(self, target: Target, dist: Path) -> Counts:
        """The counters that run when the page's steps are taken on a build that has some."""
        key = digest(self.world, "counts", target.model_dump_json(), _fingerprint(dist))
        if kept := self._store.load(key, Counts):
            return kept
        counts = self._run(self._count(target, open_site(dist)))
        return counts if counts.problem else self._store.save(key, counts)

    def text_of(self, target: Target) -> str:
        """All that the Vue page shows in words, with the personas' secrets masked."""
        recordings = self._run(self._captured(target)).recordings
        seen = (at.aspects for each in recordings for at in each.checkpoints)
        return "\n".join(line for each in seen for line in each["accessibility"] + each["text"])

    def _remember(self, key: str, verdict: Verdict) -> Verdict:
        if verdict.deserves_another_try:
            self._store.path(f"{key}.json").unlink(missing_ok=True)
        else:
            self._store.save(key, verdict)
        return verdict

    def _run(self, work: Coroutine[Any, Any, Result]) -> Result:
        job = self._host.submit(work)
        self._jobs.add(job)
        job.add_done_callback(self._jobs.discard)
        return job.result()

    async def _close_contexts(self) -> None:
        """The browser may outlast this verifier. After Ctrl-C it is gone already."""
        with suppress(Exception):
            await asyncio.wait_for(self._contexts.close(), STOP_SECONDS)

    async def _running_browser(self) -> Browser:
        return await self._host.browser(self._executable)

    @asynccontextmanager
    async def _stage(
        self, site: Site, instruments: Instruments | None = None, known: Knowledge | None = None
    ) -> AsyncIterator[Stage]:
        used = instruments or self._instruments
        if (site, used) not in self._proxies:
            server = serve(site, partial(read_served, instruments=used))
            self._proxies[site, used] = self._servers.enter_context(server)
        browser, proxy = await self._running_browser(), self._proxies[site, used]
        visitors = self._answers.visitors(self._visitors, known) if known else self._visitors
        words = self._answers.hints.words
        yield Stage(browser, site, proxy, visitors, self._store, used, self._contexts, words)

    async def _log_in(self) -> dict[str, Admission]:
        if any(persona.login for persona in self._acceptance.personas.values()):
            await self._check_instruments(self._vue.public_path)
        async with self._stage(self._vue) as stage:
            return await admit(self._acceptance.personas, stage, self._acceptance.viewports[0])

    async def _learn_answers(self) -> None:
        async with self._stage(self._vue) as stage:
            await self._answers.learn_app(stage, self.world)
        self._visitors = self._answers.visitors(self._visitors)

    async def _check_instruments(self, url: str) -> bool:
        """True if the app has to do without one from now on."""
        fewer = await self._suspicion.examine(url, self._visitors.names[0], self._instruments)
        self._instruments = fewer or self._instruments
        return bool(fewer)

    async def _survey(self, url: str) -> Survey:
        found = [await self._survey_as(persona, url) for persona in self._visitors.names]
        address = self._vue.public_path if url == "/" else url
        if not any(each.mode for each in found) and await self._check_instruments(address):
            return await self._survey(url)
        links = (link for each in found for link in each.links)
        routes = (e.model_copy(update={"shares_layout": False}) for s in found for e in s.routes)
        merged = {
            "routes": list(dict.fromkeys(routes)),
            "links": [link for link in links if not self._visitors.mask.finds(link.url)],
        }
        return next((each for each in found if each.mode), found[0]).model_copy(update=merged)

    async def _survey_as(self, persona: str | None, url: str) -> Survey:
        key = digest(self.world, "survey", url, persona or "", repr(self._instruments))
        if kept := self._store.load(key, Survey):
            return kept
        address = self._vue.public_path if url == "/" else url
        if persona == MADE_UP_USER and address.rstrip("#/") == self._vue.public_path.rstrip("/"):
            address = self._answers.app.home or address
        scenario = Scenario(url=address, steps=[], explored=True, persona=persona)
        viewport = self._acceptance.viewports[0]
        async with self._stage(self._vue) as stage, visiting(stage, scenario, viewport) as visit:
            with suppress(Error):
                if await visit.advance(None):
                    survey = Survey(**await visit.ask("survey"))
                    is_whole = not (visit.traffic.refused or visit.traffic.failed)
                    return self._store.save(key, survey) if is_whole else survey
        return Survey()

    async def _captured(self, target: Target, *, load_only: bool = False) -> Captured:
        key = self._baseline_key(target, load_only=load_only)
        acceptance = self._acceptance
        if load_only:
            target = Target(urls=target.urls[:1], route=target.route, is_guess=target.is_guess)
            first = {"explore": 0, "viewports": acceptance.viewports[:1]}
            acceptance = acceptance.model_copy(update=first)
        async with self._locks[key]:
            if kept := self._kept(key):
                return kept
            async with self._stage(self._vue) as stage:
                captured = await self._answers.capture(stage, target, acceptance)
            if fewer := await self._suspicion.examine_page(captured):
                async with self._stage(self._vue, fewer) as stage:
                    captured = await self._answers.capture(stage, target, acceptance)
            async with self._stage(self._vue, captured.instruments, captured.knowledge) as stage:
                captured = await judged_by_landing(captured, stage, target.child)
            # A later run may get the package, and would give it to React alone.
            lacks_package = self._cdn.was_unreachable and any(
                e.blocked for e in captured.recordings
            )
            if captured.summary.problem or lacks_package:
                return self._for_this_run.setdefault(key, captured)
            return self._store.save(key, captured)

    def _baseline_key(self, target: Target, *, load_only: bool = False) -> str:
        return digest(self.world, "load" if load_only else "baseline", target.model_dump_json())

    def _kept(self, key: str) -> Captured | None:
        return self._store.load(key, Captured) or self._for_this_run.get(key)

    async def _verify(self, target: Target, site: Site, sources: Sources, whole: bool) -> Verdict:
        captured = await self._captured(target)
        used = captured.instruments, captured.knowledge
        async with self._stage(self._vue, *used) as vue, self._stage(site, *used) as react:
            trial = Trial(vue, react, sources)
            verdict = await trial.verdict(target.urls[0], captured)
            frames = await trial.frames(captured.recordings, verdict) if whole else []
        added = {"frames": frames, "exploration": captured.summary.exploration}
        return _masked(verdict.model_copy(update=added), self._visitors.mask)

    async def _compare_load(self, target: Target, site: Site, sources: Sources) -> Verdict:
        whole = self._kept(self._baseline_key(target))
        captured = whole or await self._captured(target, load_only=True)
        if not captured.summary.problem:
            captured = captured.model_copy(update={"recordings": [captured.recordings[0].up_to(0)]})
        used = captured.instruments, captured.knowledge
        async with self._stage(self._vue, *used) as vue, self._stage(site, *used) as react:
            verdict = await Trial(vue, react, sources).verdict(target.urls[0], captured)
        return _masked(verdict, self._visitors.mask)

    async def _count(self, target: Target, site: Site) -> Counts:
        captured = await self._captured(target)
        async with self._stage(site, captured.instruments, captured.knowledge) as stage:
            return await count(stage, captured.recordings)

    async def _react_routes(self, url: str, site: Site) -> list[str]:
        scenario = Scenario(url=url, steps=[], explored=True, persona=self._visitors.names[0])
        async with self._stage(site) as stage:
            return await declared_routes(stage, scenario, self._acceptance.viewports[0])

    async def _startup(self, url: str, site: Site) -> Startup:
        scenario = Scenario(url=url, steps=[], explored=True, persona=self._visitors.names[0])
        viewport = self._acceptance.viewports[0]
        # An edit would move the columns of a stack, which a source map must be able to read.
        async with self._stage(site, self._instruments.without_edits()) as stage:
            react = await start(stage, scenario, viewport)
        if react == Startup(started=True):
            return react
        async with self._locks[f"startup {url}"]:
            if url not in self._startups:
                async with self._stage(self._vue) as stage:
                    self._startups[url] = await start(stage, scenario, viewport)
        return beyond(react, self._startups[url])


def _masked(verdict: Verdict, mask: Mask) -> Verdict:
    """Checkpoints are masked as they are taken, but a step may quote the page too."""
    kept = {"url": verdict.url, "status": verdict.status, "personas": verdict.personas}
    masked: Verdict = mask.within(verdict)
    return masked.model_copy(update=kept)


def _fingerprint(folder: Path, suffixes: tuple[str, ...] = ("",)) -> str:
    files = [file for file in files_under(folder) if file.name.endswith(suffixes)]
    return digest(*(digest(bytes(file.relative_to(folder)), file.read_bytes()) for file in files))
