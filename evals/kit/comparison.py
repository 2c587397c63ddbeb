"""Compares the two sides of each case after every step, up to the first difference."""

import asyncio
import difflib
from pathlib import Path

from playwright.async_api import async_playwright

from evals.kit.builds import build, translate, write_vue_app
from evals.kit.cases import Case
from evals.kit.visits import Moment, Side, opened
from v2r.baselines.compare import pixels
from v2r.environments.browser import find_browser, launch

_MOST_LINES = 50


def compare(cases: list[Case], folder: Path, *, strict: bool = False) -> dict[str, str]:
    """By case: the first difference, or nothing."""
    groups = [[each for each in cases if each.is_mixed == is_mixed] for is_mixed in (False, True)]
    results = (_compare_app(each, folder, strict) for each in groups if each)
    return {name: found for each in results for name, found in each.items()}


def _compare_app(cases: list[Case], folder: Path, strict: bool) -> dict[str, str]:
    refused = translate(write_vue_app(cases, folder), may_bridge=cases[0].is_mixed)
    usable = [each for each in cases if each.name not in refused]
    if usable and refused:
        translate(write_vue_app(usable, folder))
    if usable:
        build(folder, "vue", "react")
    return refused | asyncio.run(_compare(usable, folder, strict, find_browser()))


def show_dom(cases: list[Case], folder: Path) -> str:
    write_vue_app(cases, folder)
    build(folder, "vue")
    return "\n".join(asyncio.run(_dom(cases, folder, find_browser())))


async def _compare(cases: list[Case], folder: Path, strict: bool, exe: Path) -> dict[str, str]:
    async with (
        async_playwright() as playwright,
        await launch(playwright, exe) as browser,
        opened(browser, folder / "vue" / "dist") as vue,
        opened(browser, folder / "react" / "dist") as react,
    ):
        return {each.name: await _walk(each, vue, react, folder, strict) for each in cases}


async def _walk(case: Case, vue: Side, react: Side, folder: Path, strict: bool) -> str:
    for index in range(len(case.steps) + 1):
        one, other = await asyncio.gather(vue.take(case, index), react.take(case, index))
        lines = [f"In Element itself: {each}" for each in one.aspects["errors"]]
        lines += _pixels(one, other, folder / case.name.replace("/", "-"))
        for name in one.aspects:
            if name != "dom" or strict:
                lines += _diff(name, one.aspects[name], other.aspects[name])
        if lines:
            lines += [] if strict else _diff("dom", one.aspects["dom"], other.aspects["dom"])
            return "\n".join([f"step {index}, {one.step} (- Element, + kit)", *lines])
    return ""


def _pixels(one: Moment, other: Moment, stem: Path) -> list[str]:
    if one.picture == other.picture:
        return []
    files = [stem.with_suffix(f".{side}.png") for side in ("vue", "react")]
    for file, moment in zip(files, (one, other), strict=True):
        file.write_bytes(moment.picture)
    mask = pixels.changed(*files)
    return [f"pixels: {pixels.count(mask)} within {mask.getbbox()}"] if mask.getbbox() else []


def _diff(name: str, before: list[str], after: list[str]) -> list[str]:
    lines = [e for e in difflib.unified_diff(before, after, n=1, lineterm="") if e[:2] != "@@"][2:]
    return [f"{name}:", *(f"  {each}" for each in lines[:_MOST_LINES])] if lines else []


async def _dom(cases: list[Case], folder: Path, exe: Path) -> list[str]:
    lines: list[str] = []
    async with (
        async_playwright() as playwright,
        await launch(playwright, exe) as browser,
        opened(browser, folder / "vue" / "dist") as vue,
    ):
        for case in cases:
            before: list[str] = []
            for index in range(len(case.steps) + 1):
                moment = await vue.take(case, index)
                now = moment.aspects["dom"]
                noted = ("errors", "events", "focus", "random numbers")
                lines += [f"== {case.name}: {moment.step}"]
                lines += [f"{name}: {each}" for name in noted for each in moment.aspects[name]]
                lines += (
                    [*difflib.unified_diff(before, now, n=1, lineterm="")][2:] if index else now
                )
                before = now
    return lines
