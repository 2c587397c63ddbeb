"""Templates in which a repository's text stays text: everything is escaped, for its format."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from v2r.reports.wording import counted, routes_of

_MARKDOWN_SYNTAX = re.compile(r"[\\`*_\[\]|~!#$@]|:(?=//)|(?<=www)\.|^[-+=]|(?<=^\d)[.)]")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def markdown_text(value: object) -> str:
    """One line that renders as it reads, in a paragraph, a heading or a table's cell."""
    line = " ".join(str(value).split())
    return _MARKDOWN_SYNTAX.sub(r"\\\g<0>", line).translate(_ENTITIES)


def _with_code(text: str) -> Markup:
    """What stands between backticks is set as code."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def _environment(*, html: bool = False, markdown: bool = False) -> Environment:
    environment = Environment(
        loader=PackageLoader("v2r.reports"),
        autoescape=html,
        finalize=markdown_text if markdown else None,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {
        "words": lambda status: status.replace("_", " "),
        "percent": lambda share: "" if share is None else f"{share:.0%}",
        "duration": lambda seconds: "{} min {} s".format(*divmod(round(seconds), 60)),
        "size": lambda size: f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{size / 1e3:.0f} kB",
        "counted": counted,
        "routes": routes_of,
        "with_code": _with_code,
    }
    return environment


HTML = _environment(html=True)
MARKDOWN = _environment(markdown=True)
PLAIN = _environment()
