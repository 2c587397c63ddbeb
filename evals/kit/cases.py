"""A case is a `.vue` file with a `<steps>` block: one step a line, in Playwright's selectors."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from playwright.async_api import Page

CASES = Path(__file__).with_name("cases")
_BLOCK = re.compile(r"(?s)<steps>(.*)</steps>\s*")


@dataclass(frozen=True)
class Case:
    name: str
    source: str
    steps: list[str]
    options: dict[str, object]
    """For `Vue.use`, from a line such as `options {"size": "mini"}`."""

    @property
    def is_mixed(self) -> bool:
        """Whether it is meant to keep part of Element on the bridge."""
        return self.name.startswith("mixed/")


def read_case(name: str, text: str) -> Case:
    block = _BLOCK.search(text)
    lines = [line.strip() for line in (block[1] if block else "").splitlines() if line.strip()]
    given = [line for line in lines if line.startswith("options ")]
    options = json.loads(given[0].removeprefix("options ")) if given else {}
    return Case(name, _BLOCK.sub("", text), [e for e in lines if e not in given], options)


def find_cases(wanted: Collection[str] = ()) -> list[Case]:
    files = {f"{each.parent.name}/{each.stem}": each for each in sorted(CASES.glob("*/*.vue"))}
    return [
        read_case(name, file.read_text(encoding="utf-8"))
        for name, file in files.items()
        if not wanted or {name, file.parent.name} & {*wanted}
    ]


async def perform(page: Page, step: str) -> None:
    """The mouse goes to the element's middle, whatever lies on top there."""
    verb, _, rest = step.partition(" ")
    selector, _, value = (each.strip() for each in rest.partition(" =>"))
    if verb in ("type", "press", "wait"):
        return None if verb == "wait" else await getattr(page.keyboard, verb)(rest)
    target = page.locator(selector)
    target = (target if verb == "upload" else target.filter(visible=True)).first
    if verb == "fill":
        return await target.fill(value)
    if verb == "focus":
        return await target.focus()
    if verb == "upload":
        names = [each.strip() for each in value.split(",")]
        files = [{"name": each, "mimeType": "text/plain", "buffer": b"text"} for each in names]
        return await target.set_input_files(files)
    if verb == "scroll":
        return await target.evaluate(f"element => element.scrollTo({value})")
    x, y = await target.evaluate("element => __kit.middleOf(element)")
    await page.mouse.move(x, y)
    if verb == "drag":
        right, down = map(float, value.split(","))
        await page.mouse.down()
        await page.mouse.move(x + right, y + down, steps=4)
        return await page.mouse.up()
    if verb != "hover":
        button, count = {"click": ("left", 1), "dblclick": ("left", 2), "rightclick": ("right", 1)}[
            verb
        ]
        await page.mouse.click(x, y, button=button, click_count=count)
    return None
