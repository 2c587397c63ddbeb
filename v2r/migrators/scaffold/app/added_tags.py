"""The tags that the original's plugins added to a page's head, such as a web app's manifest."""

import html
from urllib.parse import unquote

from v2r.migrators.project.page_markup import Page, PageTag
from v2r.migrators.scaffold.app.draft import Draft

_FOR_BUNDLES = {"stylesheet", "preload", "prefetch", "modulepreload"}
_LINKED_FILES = (".json", ".webmanifest", ".xml", ".ico", ".png", ".svg", ".jpg")
_TELLING = ("name", "property", "http-equiv", "rel", "sizes", "hreflang")


def with_added_tags(text: str, filename: str, draft: Draft) -> str:
    built, markup = draft.build and draft.build.dist / filename, Page(text)
    if not (built and built.is_file() and markup.named("head")):
        return text
    written = {_kind(each) for each in markup.tags}
    tags = Page(built.read_text(encoding="utf-8", errors="replace")).named("base", "meta", "link")
    added = [each for each in tags if _kind(each) not in written and not _loads_bundle(each)]
    head = markup.named("head")[0]
    start = head.start + len(head.opening)
    end = start + len(head.content.rstrip())
    # Relative URLs obey a <base> only if it comes before them.
    first = "".join(f"\n    {each.opening}" for each in added if each.name == "base")
    last = "".join(f"\n    {_ported(each, draft)}" for each in added if each.name != "base")
    return text[:start] + first + text[start:end] + last + text[end:]


def _kind(tag: PageTag) -> tuple[str, ...]:
    """A build rewrites a tag's address and its spelling, but not these."""
    return tag.name, *(tag.attributes.get(name, "").lower() for name in _TELLING)


def _loads_bundle(tag: PageTag) -> bool:
    return bool(_FOR_BUNDLES & {*tag.attributes.get("rel", "").lower().split()})


def _ported(tag: PageTag, draft: Draft) -> str:
    """A file that it names comes along, and its address follows the React app's base."""
    attributes, base = dict(tag.attributes), draft.project.public_path.removeprefix("./")
    for name in attributes.keys() & {"href", "content"}:
        path = attributes[name].removeprefix(base)
        file = unquote(path.partition("?")[0])
        if not file.endswith(_LINKED_FILES):
            continue
        draft.copy_built(file)
        if base and f"public/{file}" in draft.files:
            attributes[name] = f"%BASE_URL%{path}"
    given = "".join(f' {name}="{html.escape(value)}"' for name, value in attributes.items())
    return f"<{tag.name}{given} />"
