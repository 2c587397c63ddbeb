"""Spellings. Those of listeners and slots mirror the runtime's `names.ts`."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar

from v2r.migrators.js import syntax
from v2r.migrators.js.imports import read_exports
from v2r.migrators.js.names import is_identifier, quote

T = TypeVar("T")

HELPERS = "@v2r/helpers"
_RUNTIME = Path(__file__).parents[1] / "runtime"


def words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


HTML_TAGS = words("""a abbr address area article aside audio b base bdi bdo blockquote body br
    button canvas caption cite code col colgroup content data datalist dd del details dfn dialog div
    dl dt element em embed fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head header
    hgroup hr html i iframe img input ins kbd label legend li link main map mark menu menuitem meta
    meter nav noscript object ol optgroup option output p param picture pre progress q rp rt rtc
    ruby s samp script section select shadow small source span strong style sub summary sup table
    tbody td template textarea tfoot th thead time title tr track u ul var video wbr""")
SVG_TAGS = words("""animate circle clippath cursor defs desc ellipse filter font-face foreignobject
    g glyph image line marker mask missing-glyph path pattern polygon polyline rect svg switch
    symbol text textpath tspan use view""")
# Elements that Vue does not reserve, so a component of the same name wins.
OTHER_TAGS = words("""animatemotion animatetransform big center font lineargradient marquee metadata
    mpath nobr radialgradient search set stop strike tt""")
_RESERVED_PROPS = words("children className listeners nativeOn slots")


def camelize(name: str) -> str:
    return re.sub(r"-(\w)", lambda found: found[1].upper(), name)


def capitalize(name: str) -> str:
    return name[:1].upper() + name[1:]


def hyphenate(name: str) -> str:
    return re.sub(r"\B([A-Z])", r"-\1", name).lower()


def pascal_case(name: str) -> str:
    joined = "".join(capitalize(word) for word in re.findall(r"[^\W_]+", name))
    return joined if joined[:1].isupper() else f"Page{joined}"


def spellings(tag: str) -> list[str]:
    """The names under which a tag finds a registered component, in the order they are tried."""
    return [tag, camelize(tag), capitalize(camelize(tag))]


def registered_under(tag: str, table: Mapping[str, T]) -> T | None:
    """The component, directive or filter that a name in a template finds in a table."""
    return next((table[each] for each in spellings(tag) if each in table), None)


def file_stem(path: str) -> str:
    """What a component's file calls it; for `index.vue`, its folder does."""
    return path.removesuffix(".vue").removesuffix("/index").rpartition("/")[2]


def listener_prop(event: str) -> str:
    return "on" + capitalize(camelize(re.sub(r"[:.]", "-", event)))


def event_name(prop: str) -> str:
    synced = re.match(r"onUpdate([A-Z])(.*)", prop)
    return f"update:{synced[1].lower()}{synced[2]}" if synced else hyphenate(prop[2:])


def slot_prop(name: str) -> str:
    return "children" if name == "default" else f"{camelize(name)}Slot"


def slot_name(prop: str) -> str:
    return hyphenate(prop.removesuffix("Slot"))


def passed_as(prop: str) -> str:
    return f"{prop}Prop" if prop in _RESERVED_PROPS else prop


def key(name: str) -> str:
    """As the key of an object literal."""
    return name if is_identifier(name) else quote(name)


def member(owner: str, name: str) -> str:
    return f"{owner}.{name}" if is_identifier(name) else f"{owner}[{quote(name)}]"


@cache
def vocabulary(name: str) -> frozenset[str]:
    """One of the runtime's lists of React's spellings."""
    source = _RUNTIME / "dom" / "vocabulary.ts"
    return words(source.read_text(encoding="utf-8").split(f"{name} = words(")[1].split("`")[1])


@cache
def helper_names() -> frozenset[str]:
    """What a plain component may import."""
    index = (_RUNTIME / "helpers" / "index.ts").read_text(encoding="utf-8")
    return frozenset(read_exports(syntax.parse(index, "ts")))


def object_of(entries: list[tuple[str, str]]) -> str:
    return "{ " + ", ".join(entry_of(*each) for each in entries) + " }"


def entry_of(name: str, value: str) -> str:
    """A name in brackets is computed, and `...` is a spread."""
    if name == "...":
        return f"...{value}"
    return name if name == value else f"{name if name[:1] == '[' else key(name)}: {value}"
