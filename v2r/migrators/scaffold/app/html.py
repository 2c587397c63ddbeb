"""The HTML pages, with their templates filled in and Vite's script tag."""

import html
import json
import re

from v2r.migrators.css.stylesheets import find_file
from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.project import Project
from v2r.migrators.project.build import HtmlPage
from v2r.migrators.project.evaluator import UNDEFINED, Native, Value, to_text
from v2r.migrators.project.layout import output_path
from v2r.migrators.project.page_markup import Page, PageTag
from v2r.migrators.scaffold.app.added_tags import with_added_tags
from v2r.migrators.scaffold.app.draft import Draft
from v2r.migrators.scaffold.app.packages import bundled_externals

_BLANK_PAGE = """<!doctype html>
<html>
  <head>
    <meta charset="utf-8">
    <title><%= htmlWebpackPlugin.options.title %></title>
  </head>
  <body>
    <div id="app"></div>
  </body>
</html>
"""
_TEMPLATE_PART = re.compile(r"(?s)<%([=-]?)(.*?)%>")
_LOAD_FILES = ("script", "link", "img", "source", "video", "audio")


def write_pages(draft: Draft) -> None:
    project = draft.project
    # Vite's dev server may have a page of its own, where the build's is a server's template.
    served = project.development.pages if project.build.tool == "vite" else []
    for page in {each.filename: each for each in [*served, *project.build.pages]}.values():
        text = project.read(page.template) if page.template else _BLANK_PAGE
        if project.build.tool != "vite":
            text = _fill_in(text, page, draft)
        text = with_added_tags(text, page.filename, draft)
        draft.files[page.filename] = _with_entries(text, page, draft)


def _fill_in(template: str, page: HtmlPage, draft: Draft) -> str:
    """Runs the template as html-webpack-plugin would, in the evaluator."""
    project, file = draft.project, page.template or "index.html"
    written: list[str] = []

    def write(value: Value, escape: bool = False, expression: str = "", line: float = 1) -> None:
        known = "" if value is None or value is UNDEFINED else to_text(value)
        if known is None:
            draft.diagnostics.append(
                diagnostic("html-template", file, int(line), expression=expression)
            )
        written.append(html.escape(known or "") if escape else known or "")

    def asset(request: str) -> str:
        return "/" + (project.resolve(request, file) or request)

    base = "%BASE_URL%" if project.public_path != "./" else ""
    env = project.build.env | {"BASE_URL": base}
    options = {"title": "Webpack App"} | page.options
    names: dict[str, Value] = (
        env
        | page.variables
        | {
            "htmlWebpackPlugin": {"options": options, "files": {"publicPath": base}},
            "webpackConfig": {"name": project.build.name, "output": {"publicPath": base}},
            "process": {"env": env},
            "require": Native(asset),
            "__write": Native(write),
        }
    )
    project.evaluator().snippet(_as_script(template), file, names)
    return "".join(written)


def _as_script(template: str) -> str:
    parts = _TEMPLATE_PART.split(template)
    lines = [f"__write({json.dumps(parts[0])});"]
    line = 1 + parts[0].count("\n")
    for kind, code, text in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        details = f"{json.dumps(kind == '-')}, {json.dumps(code.strip())}, {line}"
        line += (code + text).count("\n")
        lines += [
            f"__write(({code}), {details});" if kind else code,
            f"__write({json.dumps(text)});",
        ]
    return "\n".join(lines)


def _with_entries(text: str, page: HtmlPage, draft: Draft) -> str:
    project = draft.project
    entries = [path for each in page.entries if (path := project.resolve(each, ""))]
    draft.wanted_files += entries
    for tag in reversed(Page(text).named(*_LOAD_FILES)):
        written = tag.written if tag.name == "script" else tag.opening
        ported = _port_tag(tag, written, page, draft)
        text = text[: tag.start] + ported + text[tag.start + len(written) :]
    if project.build.tool == "vite" and page.template:
        return text
    tags = "".join(
        f'  <script type="module" src="/{html.escape(output_path(path, project))}"></script>\n  '
        for path in entries
    )
    end = text.lower().rfind("</body>")
    return text + tags if end < 0 else text[:end] + tags + text[end:]


def _port_tag(tag: PageTag, written: str, page: HtmlPage, draft: Draft) -> str:
    project, given, is_script = draft.project, tag.attributes, tag.name == "script"
    url = given.get("src") or given.get("href") or ""
    if is_script and _loads_bundled_package(url, project):
        return ""
    if not url or re.match(r"[a-z]+:|//|%BASE_URL%|#", url):
        return written
    target = find_file(url.partition("?")[0], page.template or "", project)
    is_static = any(f"{target}".startswith(f"{each}/") for each in project.build.static_files)
    if target and (target in project.entries or (not is_static and not is_script)):
        if target not in project.entries:
            draft.files.setdefault(target, project.root / target)
        if project.build.tool == "vite" or target not in project.entries:
            return written.replace(url, f"/{output_path(target, project)}", 1)
        return ""
    if project.build.tool == "vite":
        return written
    if is_script and not page.options and re.search(r"(^|/)(dist|build)/", url):
        return ""  # Without html-webpack-plugin, the page names the old bundle itself.
    # Webpack left such URLs as they were written.
    return re.sub(r"^<\w+", r"\g<0> vite-ignore", written)


def _loads_bundled_package(url: str, project: Project) -> bool:
    words = {re.sub(r"(@.*|(\.\w+)+)$", "", each) for each in url.split("/")}
    return bool(words & {*bundled_externals(project)})
