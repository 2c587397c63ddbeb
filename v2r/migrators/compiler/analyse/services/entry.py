"""Whether React can take the page's `<body>` for its root."""

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.project.files import STYLES
from v2r.migrators.project.page_markup import Page

_REPLACED = ("vue", "vue-router", "vuex", "vue-i18n")


def owns_body(app: App, target: str | None) -> bool:
    """Vue's root takes the place of its mount point, where React's renders inside an element.

    They give the same page if that element is `<body>`, and nothing else is or gets in there.
    """
    project = app.project
    page = Page(project.files.peek(project.html or ""))
    bodies = page.named("body")
    if len(project.build.pages) != 1 or len(bodies) != 1:
        return False
    inside = [each for each in page.tags if each.start > bodies[0].start]
    unseen = [e for e in inside if e.name == "noscript" or e.attributes.get("type") == "module"]
    shown = [
        each
        for each in inside
        if not any(0 <= each.start - e.start < len(e.written) for e in unseen)
    ]
    rest = bodies[0].content
    for each in (*unseen, *shown):
        rest = rest.replace(each.written, "")
    has_text = any(each.partition("-->")[2].strip() for each in f"-->{rest}".split("<!--"))
    if has_text or [f"#{each.attributes.get('id')}" for each in shown] != [target]:
        return False
    requests = (each for path in project.reach(project.entries) for each in project.imports(path))
    has_others = any(
        each.specifier.endswith(".svg")
        or (each.target or "").endswith(".svg")
        or not (each.target or each.specifier in _REPLACED or each.specifier.endswith(STYLES))
        for each in requests
    )
    scripts = [each for each in page.named("script") if each not in unseen]
    names_body = any(
        source.code.has_path("document", "body") or "body" in source.script.strings
        for source in app.sources.values()
    )
    return not (has_others or scripts or names_body)
