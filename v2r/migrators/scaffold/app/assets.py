"""Stylesheets, images and other files that the React app takes over."""

import posixpath
import re

from tree_sitter import Node

from v2r.migrators.css.stylesheets import port_stylesheet, without_tildes
from v2r.migrators.js import syntax
from v2r.migrators.project.files import CODE, STYLES, is_test
from v2r.migrators.project.layout import values_module
from v2r.migrators.scaffold.app.draft import Draft

_ABOUT_VUE = re.compile(r"""['"](\*\.vue|vue(/[\w/]+)?|@vue/[\w-]+)['"]|unplugin-""")
_ASSET_URL = re.compile(r"""['"`(]([\w./-]{1,200}\.(?!html|js\b|css)\w{2,5})['"`)?]""")


def copy_assets(draft: Draft) -> None:
    project = draft.project
    for language, prelude in project.build.style_preludes.items():
        draft.note_requests(f"prelude.{language}", without_tildes(prelude))
    # A path that is put together at run time can name any file beside the sources.
    draft.wanted_files += (
        project.files.under(project.source_folder) if project.source_folder else []
    )
    for sprite in project.build.sprites:
        draft.wanted_files += [e for e in project.files.under(sprite.folder) if e.endswith(".svg")]
    for path in draft.wanted_files:  # The list grows as stylesheets ask for more.
        if path not in draft.files and not is_test(path):
            _copy(path, draft)
    for source, place in project.build.static_files.items():
        _copy_static(source, place, draft)
    if draft.build:
        _copy_named_output(draft)
        for path in project.build.built_files:
            draft.copy_built(path)


def _copy(path: str, draft: Draft) -> None:
    project = draft.project
    if path.endswith(".d.ts"):
        if declarations := _without_vue(project.files.peek(path)):
            draft.files[path] = declarations
    elif path.endswith(STYLES) and (css := project.files.peek(path)):
        draft.files[path] = ported = port_stylesheet(css, path, project)
        draft.note_requests(path, ported)
        if twin := values_module(path, project):
            end = "" if path.endswith((".sass", ".styl")) else ";"
            draft.files[twin] = (
                "/* Scripts read `:export` through this file. Class names stay global. */\n"
                f"@import './{posixpath.basename(path)}'{end}\n"
            )
    elif not path.endswith(CODE) and path != "package.json":
        draft.files[path] = project.root / path


def _without_vue(declarations: str) -> str:
    """Shims for Vue's modules go, and those for other packages stay."""

    def rule(node: Node) -> str | None:
        is_shim = node.type == "ambient_declaration" and syntax.text(node).startswith(
            "declare module"
        )
        return "" if is_shim and _ABOUT_VUE.search(syntax.text(node)) else None

    rest = syntax.rewrite(syntax.parse(declarations, "ts"), rule).strip()
    return f"{rest}\n" if rest and not _ABOUT_VUE.search(rest) else ""


def _copy_named_output(draft: Draft) -> None:
    """Code may spell out where the old build put an asset, if it gave that no hash."""
    texts = (each for each in (draft.generated | draft.files).values() if isinstance(each, str))
    base = draft.project.public_path.strip("./")
    for url in {url for text in texts for url in _ASSET_URL.findall(text)}:
        draft.copy_built(posixpath.normpath(f"/{url}").lstrip("/").removeprefix(f"{base}/"))


def _copy_static(source: str, place: str, draft: Draft) -> None:
    project = draft.project
    templates = {page.template for page in project.build.pages}
    for path in [source] if source in project.files else project.files.under(source):
        inside = posixpath.normpath(
            posixpath.join("public", place, posixpath.relpath(path, source))
        )
        if path not in templates and inside.startswith("public/") and inside != "public/index.html":
            draft.files[inside] = project.root / path
