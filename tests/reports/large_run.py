"""A stored run of 50 pages, of which three causes hold up 47."""

from PIL import Image, ImageDraw

from tests.reports.runs import finished_run, page
from v2r.specs.end_to_end import SuiteResult
from v2r.specs.evidence import Clue, Coverage, Exploration, Frame, Place, Scenario, Shots, Verdict
from v2r.specs.libraries import LibraryOutcome
from v2r.specs.plain import Obstacle, PlainShare, Standing
from v2r.specs.plan import Plan, PlannedPage, SharedUnit
from v2r.specs.run import Download, Listing, Origin
from v2r.specs.translation import Diagnostic

HEADER, TABLE, HOME = "src/layout/Header.vue", "src/parts/Table.vue", "src/pages/Home.vue"
LOGO, PRICE = (20, 16, 140, 48), (1040, 1400, 1120, 1424)
SYNTAX = Diagnostic(
    code="syntax-error",
    severity="error",
    kind="bad-input",
    file=TABLE,
    line=31,
    message="Syntax error: Unexpected token",
)
LOGIN = (
    "The Vue app redirects {url} to /#/login, which asks for a login. The guard at "
    "src/router.js:22 sends it there. Log in with `v2r record REPO`."
)


def drawn(folder, name, boxes):
    image = Image.new("RGB", (1280, 1600), "white")
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 0, 1280, 64), "#dde3ea")
    for row in range(100, 1600, 60):
        draw.rectangle((40, row, 900, row + 16), "#eceff3")
    for box, colour in boxes.items():
        draw.rectangle(box, colour)
    image.save(folder / f"{name}.png", compress_level=1)
    return folder / f"{name}.png"


def verdicts(folder):
    """Of a page that is the same, of one with the new logo, and of one with a wrong price too."""
    vue = drawn(folder, "vue", {LOGO: "navy", PRICE: "black"})
    same = Shots(vue=vue, react=vue)
    react = drawn(folder, "logo", {LOGO: "teal", PRICE: "black"})
    logo = Shots(vue=vue, react=react, diff=drawn(folder, "logo-diff", {LOGO: "red"}))
    both = Shots(
        vue=vue,
        react=drawn(folder, "price", {LOGO: "teal", PRICE: "orange"}),
        diff=drawn(folder, "price-diff", {LOGO: "red", PRICE: "red"}),
    )
    place = Place(file=HEADER, line=3)
    heading = Clue(element="header > h1.logo", is_changed=True, vue_source=place)
    of_logo = {
        "differences": {
            "logo": "text: Vue has 'Harbour', React has 'Harbour & Sons'",
            "logo pixels": "pixels: 3840 differ in an area of 120 × 32",
        },
        "regions": {"logo pixels": LOGO},
        "clues": dict.fromkeys(["logo", "logo pixels"], heading),
    }
    of_price = {
        "differences": {
            "price": "text: Vue has '£10', React has '£99'",
            "price pixels": "pixels: 1920 differ in an area of 80 × 24",
        },
        "regions": {"price pixels": PRICE},
        "clues": dict.fromkeys(["price", "price pixels"], Clue(element="td.sum", is_changed=True)),
    }

    def verdict(status, loaded, saved):
        visit = {"url": "/#/", "viewport": "1280x800"}
        save = {"step": {"click": "button.primary:visible"}, "label": "Save"}
        frames = [Frame(**visit, **loaded), Frame(**visit, **save, **saved)]
        return Verdict(status=status, url="/#/", shots=loaded["shots"], frames=frames, checks=99)

    return (
        verdict("verified", {"shots": same}, {"shots": same}),
        verdict("needs_review", {"shots": logo} | of_logo, {"shots": logo} | of_logo),
        verdict("needs_review", {"shots": logo} | of_logo, {"shots": both} | of_price),
    )


def source(words):
    return "".join(f"{words} {number}\n" for number in range(1, 301))


def large_run(folder):
    folder.mkdir(exist_ok=True)
    same, logo, price = verdicts(folder)
    tried = {
        "scenarios": [Scenario(url="/#/", steps=[], explored=True, data=["made up"])],
        "coverage": Coverage(ran=3, total=4, missed=[f"{HOME}:240 function `remove()`"]),
        "exploration": Exploration(actions=1, unused=["Delete", "Export"], budget_ran_out=True),
    }
    differs = {"reason": "Different text on loading", "files": [HEADER]}
    pages = [
        page("home", "verified", verdict=same.model_copy(update=tried), files=[HOME]),
        *(page(name, "verified", verdict=same) for name in ("help", "terms")),
        *(page(f"shop-{n}", "needs_review", verdict=logo, **differs) for n in range(29)),
        page("basket", "needs_review", verdict=price, **differs),
        *(
            page(f"list-{n}", "needs_review", reason=str(SYNTAX), errors=[SYNTAX])
            for n in range(12)
        ),
    ]
    for number in range(5):
        reason = LOGIN.format(url=f"/#/admin-{number}")
        verdict = Verdict(status="unverified", url=f"/#/admin-{number}", reason=reason)
        pages.append(page(f"admin-{number}", "unverified", reason=reason, verdict=verdict))
    parts = [f"src/parts/Part{number}.vue" for number in range(120)]
    planned = [
        PlannedPage(
            id=each.id,
            route=each.route,
            url=each.url,
            uses=[
                *parts[number : number + 9],
                *[TABLE] * len(each.errors),
                *[HEADER] * (each.files == [HEADER]),
            ],
        )
        for number, each in enumerate(pages)
    ]
    shared = [SharedUnit(id=file, files=[file]) for file in (*parts, HEADER, TABLE)]
    edit = Origin(
        kind="edit",
        file="react/src/layout/Header.jsx",
        line=212,
        last_line=212,
        why="changed since the page passed at 1f0c2a9e11",
        source=HEADER,
    )
    plain = Standing(source=HEADER, output="src/layout/Header.jsx", lines=300, has_class=False)
    obstacle = Obstacle(code="parent", line=9, message="It reads $parent.")
    tied = Standing(
        source=HOME, output="src/pages/Home.jsx", lines=100, has_class=True, obstacles=[obstacle]
    )
    run = finished_run(folder, pages, acceptance={"spot_check": 0})
    listings = {
        name: Listing(vue=source("Vue"), output=f"react/{name[:-3]}jsx", react=source("React"))
        for name in (HEADER, HOME)
    }
    return run.model_copy(
        update={
            "spec": run.spec.model_copy(update={"goal": "Harbour's shop"}),
            "head": "9a8b7c6d5e4f",
            "plan": Plan(mode="hash", shell=[], shared=shared, pages=planned),
            "listings": listings,
            "origins": {"logo": [edit]},
            "downloads": {
                "Vue": Download(first=412_000, total=1_300_000),
                "React": Download(first=298_000, total=910_000),
            },
            "libraries": [LibraryOutcome(name="vant", way="bridge", version="2.1", licence="MIT")],
            "vue_kept_by": [f"{HOME}:4 imports vant"],
            "plain": PlainShare(components=[plain, tied]),
            "suite": SuiteResult(runner="Cypress", problem="its program is missing"),
            "seconds": 12,
            "seconds_before": 1500,
        }
    )
