import shutil

from PIL import Image
from playwright.sync_api import sync_playwright

from v2r.environments.browser import find_browser
from v2r.reports.html import write_run_report
from v2r.specs.builds import Build, UsedRemedy
from v2r.specs.evidence import Coverage, Difference, Place, Shots, Verdict
from v2r.specs.run import PageResult, Run
from v2r.specs.spec import Spec

MARKUP = '"><b id="injected">x</b>'


def troubled_run(folder):
    shot = folder / "shot.png"
    Image.new("RGB", (40, 30)).save(shot)
    difference = Difference(
        url="/b",
        viewport="1280x800",
        steps=[{"click": MARKUP}],
        aspect="text",
        detail=MARKUP,
        styles={"color": ("red", "blue")},
        vue_source=Place(file="src/B.vue", line=7),
    )
    verdict = Verdict(
        status="needs_review",
        url="/b",
        difference=difference,
        shots=Shots(vue=shot, react=shot, diff=shot),
        coverage=Coverage(ran=1, total=4, missed=["save in B.vue"]),
        blocked=["fonts.example.com"],
    )
    build = Build(
        dist=folder,
        node="14.21.3",
        package_manager="npm",
        command="npm run build",
        remedies=[UsedRemedy(name="openssl", summary="Allowed old hashes")],
        sandboxed=False,
        log=folder / "log",
    )
    pages = [
        PageResult(id="a", route="/a", status="verified", bridged=["vant"]),
        PageResult(id="b", route=MARKUP, status="needs_review", reason=MARKUP, verdict=verdict),
    ]
    place = {"source": "app", "commit": "0", "branch": "v2r/a", "folder": folder, "app_dir": folder}
    return Run(id="a", spec=Spec(goal=MARKUP), head="1", pages=pages, original=build, **place)


def test_the_report_shows_the_evidence_wherever_it_is_moved(tmp_path):
    report = write_run_report(troubled_run(tmp_path))
    moved = shutil.move(report.parent, tmp_path / "artifact") / report.name
    (tmp_path / "shot.png").unlink()
    executable = find_browser()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=executable).new_page()
        page.goto(moved.as_uri())
        page.wait_for_function("() => [...document.images].every(image => image.complete)")
        widths = page.evaluate("[...document.images].map(image => image.naturalWidth)")
        text = page.inner_text("body")
        assert page.locator("#injected").count() == 0
    assert widths == [40, 40, 40]
    for expected in (
        *(MARKUP, "1 of 2 pages verified", "coverage 25%", "save in B.vue", "src/B.vue:7"),
        *("red in Vue, blue in React", "fonts.example.com", "Allowed old hashes", "vant"),
        "could read your files",
    ):
        assert expected in text
