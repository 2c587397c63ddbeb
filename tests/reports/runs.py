"""A finished run with a page of every kind, made without a migration."""

from PIL import Image

from tests.driving import write
from v2r.specs.builds import Build, UsedRemedy
from v2r.specs.evidence import Coverage, Difference, Frame, Place, Shots, Verdict
from v2r.specs.plan import Plan, PlannedPage, SharedUnit
from v2r.specs.run import Listing, PageResult, Run
from v2r.specs.spec import Spec
from v2r.specs.translation import Diagnostic

MARKUP = '"><script id="injected">alert(1)</script> | *a* [b](c) `d` \x07'
CARD = "src/Card.vue"
ERROR = Diagnostic(
    code="vue-internals", severity="error", kind="unsupported", file=CARD, line=2, message=MARKUP
)


def picture(folder, colour):
    Image.new("RGB", (400, 300), colour).save(folder / f"{colour}.png")
    return folder / f"{colour}.png"


def differing(folder):
    vue, react, diff = (picture(folder, colour) for colour in ("green", "blue", "red"))
    same, other = Shots(vue=vue, react=vue), Shots(vue=vue, react=react, diff=diff)
    visit = {"url": "/#/cart", "viewport": "400x300"}
    return Verdict(
        status="needs_review",
        url="/#/cart",
        shots=other,
        checkpoints=2,
        frames=[
            Frame(**visit, shots=same),
            Frame(**visit, step={"click": "#pay"}, shots=other, differences={"a": MARKUP}),
            Frame(**visit, step={"back": True}, shots=same),
            Frame(**visit, step={"wait": 5}, shots=other, differences={"b": "requests: one more"}),
        ],
        difference=Difference(
            **visit,
            steps=[{"click": "#pay"}],
            aspect="text",
            detail=MARKUP,
            styles={"color": ("green", "blue")},
            vue_source=Place(file="src/Cart.vue", line=2),
            react_source=Place(file="react/src/Cart.jsx", line=1),
            errors=[MARKUP],
        ),
        coverage=Coverage(ran=1, total=4, missed=["save in Cart.vue"]),
        blocked=["fonts.example.com"],
    )


def page(name, status, **facts):
    usual = {"route": f"/{name}", "url": f"/#/{name}", "fingerprint": f"{name}-1"}
    return PageResult(id=name, status=status, **usual | facts)


def finished_run(folder, pages=None, **spec):
    folder.mkdir(exist_ok=True)
    broken = {"reason": str(ERROR), "errors": [ERROR]}
    pages = pages or [
        page("home", "verified", bridged=["vant"]),
        page("help", "verified"),
        page("list", "needs_review", **broken),
        page("grid", "needs_review", route=MARKUP, **broken),
        page(
            "cart",
            "needs_review",
            reason="Different text",
            verdict=differing(folder),
            files=["src/Cart.vue"],
            tried=["The compiler's translation: Different text"],
        ),
        page("admin", "skipped", fingerprint=None),
    ]
    planned = [
        PlannedPage(id=each.id, route=each.route, url=each.url, uses=[CARD] * len(each.errors))
        for each in pages
    ]
    shared = [SharedUnit(id="card", files=[CARD])]
    original = Build(
        dist=write(folder / "vue", {"index.html": "<h1>The Vue app</h1>"}),
        node="14.21.3",
        package_manager="npm",
        command="npm run build",
        remedies=[UsedRemedy(name="openssl", summary="Allowed old hashes")],
        sandboxed=False,
        log=folder / "log",
    )
    cart = Listing(vue=f"<template>\n{MARKUP}", output="react/src/Cart.jsx", react="<Total />\n")
    return Run(
        **{"id": "shop-1", "source": "shop", "commit": "0", "branch": "v2r/shop", "head": "1"},
        spec=Spec(goal=MARKUP, **spec),
        folder=folder,
        app_dir=folder,
        plan=Plan(mode="hash", shell=[], shared=shared, pages=planned),
        pages=pages,
        listings={"src/Cart.vue": cart},
        original=original,
        react_dist=write(folder / "react", {"index.html": "<h1>The React app</h1>"}),
        diagnostics=list({error for each in pages for error in each.errors}),
    )
