"""The verifier alone, on two built folders."""

import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from v2r.baselines.browser.counting import Unmeasured, with_coverage
from v2r.baselines.verifier import Verifier
from v2r.environments.browser import find_browser
from v2r.environments.paths import state_home
from v2r.reports.html import Report
from v2r.specs.errors import V2RError
from v2r.specs.evidence import Target
from v2r.specs.run import PageResult
from v2r.specs.scenarios import Scenarios, check_url
from v2r.specs.spec import Spec


def compare_builds(
    vue_dist: Path,
    other_dist: Path,
    urls: list[str],
    scenarios: Scenarios,
    spec: Spec,
    jobs: int,
    progress: Callable[[str], None],
) -> tuple[Path, list[PageResult]]:
    """The report, and a result for each URL: those given, else the scenarios', else /."""
    for dist in (vue_dist, other_dist):
        _require_build(dist)
    urls = [check_url(url, "--url") for url in dict.fromkeys(urls or scenarios or ["/"])]
    find_browser()
    (state_home() / "comparisons").mkdir(exist_ok=True)
    folder = Path(tempfile.mkdtemp(dir=state_home() / "comparisons", prefix=""))

    def compare(number: int, url: str) -> PageResult:
        steps = {url: scenarios[url]} if url in scenarios else {}
        target = Target(urls=[url], scenarios=steps, explore_layout=number == 0)
        verdict = verifier.verify(target, other_dist.resolve(), whole=True)
        if least := spec.acceptance.min_coverage:
            verdict = with_coverage(verdict, Unmeasured("two built folders have no source"), least)
        progress(f"{verdict.status.replace('_', ' ')}: {url}")
        return PageResult(
            id=f"page-{number + 1}",
            route=url,
            url=url,
            status=verdict.status,
            reason=verdict.reason,
            verdict=verdict,
        )

    network = spec.environment.network
    with Verifier(vue_dist.resolve(), folder / "evidence", spec.acceptance, network) as verifier:
        pool = ThreadPoolExecutor(jobs)
        try:
            pages = list(pool.map(compare, range(len(urls)), urls))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
    return Report(f"{vue_dist} and {other_dist}", pages).write(folder / "report"), pages


def _require_build(dist: Path) -> None:
    if not dist.is_dir() or not any(dist.rglob("*.htm*")):
        raise V2RError(
            f"{dist} is not a folder with an HTML page.",
            "Give the folder that the app's build writes, usually dist/.",
        )
