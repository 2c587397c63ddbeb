"""Asks the browser which rules give an element its styles."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from playwright.async_api import CDPSession

from v2r.baselines.compare.diagnosis import SIZES
from v2r.baselines.recording import Element
from v2r.specs.evidence import Declaration

Winners = dict[str, Declaration]
"""By longhand property."""

_INHERITED = re.compile(
    "color|font|line-height|letter-spacing|text-(align|transform|wrap)|white-space|visibility"
    "|fill|stroke|list-style"
)
_SCOPE = re.compile(r"\[data-v-[\w-]+\]")
_FIND = """(([selector, box]) => [...document.querySelectorAll(selector)].find((element) => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const sides = [left + scrollX, top + scrollY, right + scrollX, bottom + scrollY];
  return sides.every((side, index) => Math.round(side) === box[index]);
}))"""


async def winners_for(cdp: CDPSession, element: Element) -> Winners:
    """The app's own declarations that the cascade lets stand."""
    wanted = json.dumps([" > ".join(reversed(element.lineage)), element.box])
    found = await cdp.send("Runtime.evaluate", {"expression": f"{_FIND}({wanted})"})
    if found["result"].get("subtype") != "node":
        return {}
    for command in ("DOM.enable", "CSS.enable", "DOM.getDocument"):
        await cdp.send(command)
    node = await cdp.send("DOM.requestNode", {"objectId": found["result"]["objectId"]})
    matched = await cdp.send("CSS.getMatchedStylesForNode", node)
    inherited = {
        name: declaration
        for ancestor in reversed(matched.get("inherited", []))
        for name, declaration in _standing(ancestor).items()
        if _INHERITED.match(name)
    }
    return inherited | _standing(matched)


def rules_behind(
    styles: Iterable[str], vue: Winners, react: Winners
) -> list[tuple[Declaration | None, Declaration | None]]:
    """For properties whose computed values differ. Rules that differ themselves come first."""
    changed, same = [], []
    for style in styles:
        names = [e for e in vue | react if style in (e, "-".join(e.split("-")[:-1]), _shorthand(e))]
        pairs = [(vue.get(name), react.get(name)) for name in names]
        changed += [(one, other) for one, other in pairs if _value(one) != _value(other)]
        # A size follows from the content, so a rule that is the same in both explains nothing.
        same += pairs[:1] if style not in SIZES else []
    return [*dict.fromkeys(changed or same)]


def _shorthand(name: str) -> str:
    return "border-radius" if name.endswith("-radius") else name.partition("-")[0]


def _value(declaration: Declaration | None) -> str | None:
    """Without what minifiers differ in most."""
    return re.sub(r"\s+|\b0(?=\.)", "", declaration.value.lower()) if declaration else None


def _standing(matched: dict[str, Any]) -> Winners:
    """The browser lists rules from the weakest to the strongest."""
    rules = (
        each for each in matched.get("matchedCSSRules", []) if each["rule"]["origin"] == "regular"
    )
    styles = [(_selector(each), each["rule"]["style"]) for each in rules]
    styles += [("", matched["inlineStyle"])] if "inlineStyle" in matched else []
    declared = [each for selector, style in styles for each in _declared(selector, style)]
    declared.sort(key=lambda each: each[1].value.endswith("!important"))
    return dict(declared)


def _selector(match: dict[str, Any]) -> str:
    selectors = match["rule"]["selectorList"]["selectors"]
    return _SCOPE.sub("", selectors[match["matchingSelectors"][0]]["text"]).strip() or "*"


def _declared(selector: str, style: dict[str, Any]) -> Iterator[tuple[str, Declaration]]:
    properties = style["cssProperties"]
    # A style that a script has built has no text.
    for each in [each for each in properties if "text" in each] or properties:
        if each.get("parsedOk", True) and not each.get("disabled"):
            declaration = Declaration(selector=selector, name=each["name"], value=each["value"])
            longhands = each.get("longhandProperties") or [each]
            yield from ((longhand["name"], declaration) for longhand in longhands)
