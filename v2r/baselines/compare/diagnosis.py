"""Traces a difference to an element, its styles, and the line that writes it."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import product, zip_longest
from pathlib import Path

from v2r.baselines.recording import Box, Element, overlap
from v2r.specs.evidence import Place, Sources
from v2r.specs.scenarios import Step, describe

# These follow from the content, so they are more often an effect than a cause.
SIZES = {"width", "height"}
_QUOTED = 40


@dataclass(frozen=True)
class Suspect:
    vue: Element | None
    react: Element | None

    @property
    def element(self) -> Element:
        either = self.vue or self.react
        assert either
        return either

    @property
    def name(self) -> str:
        return " > ".join(reversed(self.element.lineage[:3]))

    @property
    def styles(self) -> dict[str, tuple[str, str]]:
        if not (self.vue and self.react):
            return {}
        pairs = {name: (value, self.react.styles[name]) for name, value in self.vue.styles.items()}
        return {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}

    @property
    def is_changed(self) -> bool:
        if not (self.vue and self.react):
            return True
        has_other_text = (self.vue.text, self.vue.state) != (self.react.text, self.react.state)
        return has_other_text or bool(self.styles.keys() - SIZES)


def aligned(vue: list[Element], react: list[Element]) -> list[Suspect]:
    old, new = ([each.lineage[0] for each in side] for side in (vue, react))
    return [
        Suspect(*pair)
        for _, a, b, c, d in SequenceMatcher(None, old, new).get_opcodes()
        for pair in zip_longest(vue[a:b], react[c:d])
    ]


def suspect_among(every: list[Suspect], region: Box | None) -> Suspect | None:
    pairs = [
        pair
        for pair in every
        if not region or any(overlap(e.box, region) for e in (pair.vue, pair.react) if e)
    ]
    both = [(pair, pair.vue, pair.react) for pair in pairs if pair.vue and pair.react]
    alone = [pair for pair in pairs if not (pair.vue and pair.react)]
    candidates = [
        *(pair for pair, a, b in both if (a.text, a.state) != (b.text, b.state)),
        # A mount point that only one side has explains nothing.
        *(pair for pair in alone if pair.element.lineage[1:2] != ["body"]),
        *(pair for pair, _, _ in both if pair.styles.keys() - SIZES),
        *(pair for pair, _, _ in reversed(both) if pair.styles),
        *alone,
        *(sorted(pairs, key=lambda pair: _area(pair.element.box)) if region else []),
    ]
    return next(iter(candidates), None)


def quoted(pairs: list[Suspect], words: str) -> Suspect | None:
    """The changed element of whose text or state the words quote the most."""

    def length(pair: Suspect) -> int:
        vue, react = ({e.text, e.state} if e else set[str]() for e in (pair.vue, pair.react))
        starts = (" ".join(each.split())[:_QUOTED] for each in vue ^ react)
        return sum(len(each) for each in starts if each in words)

    best = max(pairs, key=length, default=None)
    return best if best and length(best) else None


def places_of(
    suspect: Suspect | None, step: Step | None, sources: Sources
) -> tuple[Place | None, Place | None]:
    """In Vue's source and in React's. Where nothing shows, the control that was used leads."""
    used = clues_in(describe(step)) if step else []
    vue = clues_of(suspect.element) if suspect else []
    react = clues_of(suspect.react or suspect.element) if suspect else []
    return locate(vue + used, sources.vue), locate(react + used, sources.react)


def _area(box: Box) -> int:
    return (box[2] - box[0]) * (box[3] - box[1])


def clues_of(element: Element) -> list[str]:
    """Patterns for the markup of an element, then of its ancestors."""
    lineage = element.lineage
    # The app's root holds everything, so it is no lead to anything but itself.
    outer = [name for name, parent in zip_longest(lineage[1:], lineage[2:]) if parent != "body"]
    clues = [clue for name in (lineage[0], *outer) for clue in clues_in(name) or [""]]
    # A text that ends in a value is written out only as far as that.
    text = element.text[:40]
    starts = [text[: word.end()] for word in re.finditer(r"\w+|\W+", text) if word.end() > 3]
    clues[1:1] = [r"(?:^|[>`])\s*" + re.escape(start) for start in reversed(starts)]
    return [clue for clue in clues if clue]


def clues_in(selector: str) -> list[str]:
    """Patterns for the ids and classes of a selector, the innermost first."""
    attributes = {"#": r"\bid", ".": r"\bclass(?:Name)?"}
    return [
        rf"{attributes[sign]}=[^=>]*?(?<![\w-]){re.escape(name)}(?![\w-])|^\s*\w*\{sign}{name}\("
        for sign, name in reversed(re.findall(r"([#.])([A-Za-z][\w-]*)", selector))
    ]


def locate(clues: list[str], files: dict[str, Path]) -> Place | None:
    texts = {
        name: path.read_text(encoding="utf-8", errors="replace")
        for name, path in files.items()
        if path.is_file()
    }
    # A plain script seldom holds markup, and often a line that begins with the same word.
    components = [name for name in texts if not name.endswith((".js", ".ts"))]
    for names in (components, texts):
        for clue, name in product(clues, names):
            if found := re.search(clue, texts[name], re.MULTILINE):
                return Place(file=name, line=texts[name].count("\n", 0, found.end()) + 1)
    return None
