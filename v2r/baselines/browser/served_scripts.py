"""The code that the browser runs: our own in every page, and the app's with a few small edits."""

import json
import re
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from v2r.baselines.browser.script_edits import EDITS, edited

_PAGE_FILES = (
    "settings clock random loading settle elements windows validation selectors scrollers markup "
    "observe databases vue displays fields controls samples gestures content index"
)
_MODULE_SYNTAX = re.compile(r"^import [^;]+;|^export ", re.MULTILINE)

# As JavaScript writes them, for the generated tests.
SCRIPT_EDITS = [
    (edit.pattern, edit.replacement.replace(r"\g<0>", "$&").replace(r"\g<1>", "$1"))
    for edit in EDITS
]


SEEDS = "seeded random numbers"
FIXED_DATE = "fixed date"
INSTRUMENTS = (*(edit.name for edit in EDITS), SEEDS, FIXED_DATE)


class Instruments(BaseModel):
    """Those that a page can do without."""

    model_config = ConfigDict(frozen=True)

    dropped: tuple[str, ...] = ()
    today: str = ""
    """The date that takes the place of the fixed one."""

    def without_edits(self) -> "Instruments":
        return self.model_copy(update={"dropped": (*self.dropped, *(each.name for each in EDITS))})

    @property
    def notes(self) -> list[str]:
        return [
            f"The Vue app fails only with v2r's {name}. That is a fault of v2r, not of the app, "
            "and both apps were run without that instrument."
            for name in self.dropped
        ]


ALL_INSTRUMENTS = Instruments()


@cache
def page_script(instruments: Instruments = ALL_INSTRUMENTS) -> str:
    changes: dict[str, object] = {"seeded": SEEDS not in instruments.dropped}
    changes |= {"day": instruments.today} if FIXED_DATE in instruments.dropped else {}
    return _joined(_PAGE_FILES).replace("/* changes */", f"...{json.dumps(changes)}")


def recorder_script() -> str:
    return _joined("elements recorder")


def _joined(names: str) -> str:
    folder = Path(__file__).with_name("page")
    parts = [(folder / f"{name}.js").read_text(encoding="utf-8") for name in names.split()]
    # An init script cannot be a module, so the files are joined into one scope.
    joined = _MODULE_SYNTAX.sub("", "\n".join(parts))
    # Frames keep the real clock: nothing would move a virtual one there.
    return f"(() => {{\nif (window !== top) return;\n{joined}\n}})();"


def read_served(file: Path, instruments: Instruments = ALL_INSTRUMENTS) -> bytes:
    content = file.read_bytes()
    if file.suffix == ".html":
        return _without_prefetching(content)
    edits = tuple(edit for edit in EDITS if edit.name not in instruments.dropped)
    return edited(content, edits) if file.suffix in (".js", ".mjs") else content


def _without_prefetching(page: bytes) -> bytes:
    """Vue CLI prefetches every page's chunk, into a cache that the verifier has turned off."""
    links: list[str] = []

    class Links(HTMLParser):
        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            if tag == "link" and ("rel", "prefetch") in attrs:
                links.append(self.get_starttag_text() or "")

    Links().feed(page.decode("latin-1"))
    for link in links:
        page = page.replace(link.encode("latin-1"), b"<link>", 1)
    return page
