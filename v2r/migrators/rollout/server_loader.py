"""The roll-out's page where a server fills in the apps' pages, and so has to see them both."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from v2r.environments.serving.server_pages.placeholders import find_placeholders
from v2r.environments.serving.server_pages.sites import address_form
from v2r.specs.errors import V2RError

_ONLY_ONCE = re.compile(r"(?:extends|block|define)\b")


def is_template(pages: Mapping[str, str]) -> bool:
    return any(map(find_placeholders, pages.values()))


def template_tags(
    pages: Mapping[str, str], react: Path, prefix: str, scripts: Iterable[str]
) -> list[str]:
    """A browser keeps what is in `noframes` as text, which the switch then writes."""
    for page in pages.values():
        for each in find_placeholders(page):
            if _ONLY_ONCE.match(each.expression):
                raise V2RError(
                    f"The page is a server's template with `{each.text}`, "
                    "so that one page cannot hold both apps.",
                    "Let your server choose between the two builds' pages, by route.",
                )
    before, after = address_form(pages["react"], react) or (prefix, "")
    return [
        *(f'<noframes id="page-of-{app}">{page}</noframes>' for app, page in pages.items()),
        *(f'<script src="{before}{name}{after}"></script>' for name in scripts),
    ]
