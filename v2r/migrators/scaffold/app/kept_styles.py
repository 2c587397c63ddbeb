"""The original's compiled CSS and its order, where the React build would not give them."""

import json
import posixpath
import re
from collections.abc import Mapping

from v2r.migrators.css.stylesheets import without_tildes
from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.scaffold.app.draft import KEPT_FOLDER, Draft, kept_path
from v2r.migrators.scaffold.compiled_styles import CompiledStyles
from v2r.specs.build_record import BuildRecord
from v2r.specs.translation import FileResult

ORDER_FILE = f"{KEPT_FOLDER}/stylesheet-order.json"
_PATH_TO_PACKAGE = re.compile(r"""(url\(['"]?)[./]*node_modules/(?![^)]*node_modules/)""")
_BUILT_ASSET = re.compile(r"built:([^'\")?#]+)")


def write_kept_styles(draft: Draft, results: Mapping[str, FileResult]) -> None:
    project, record, kept = draft.project, draft.project.record, draft.kept
    if record is None or not (kept.stylesheets or kept.order):
        return
    styles = CompiledStyles(project, record, results)
    for each in (styles.by_name[name] for name in kept.stylesheets if name in styles.by_name):
        path = f"{kept_path(each.name)}.css"
        for asset in _BUILT_ASSET.findall(each.css):
            draft.copy_built(asset)
        # By its name, a package is also found in a kit's or a translation's place.
        css = _PATH_TO_PACKAGE.sub(r"\1", without_tildes(each.css))
        draft.files[path] = css = _BUILT_ASSET.sub(r"/\1", css)
        draft.note_requests(f"{each.name}.css", css)
        draft.made_from[path] = [each.name, *each.includes]
        file = each.source if each.source in project.files else "package.json"
        draft.diagnostics.append(diagnostic("stylesheet-kept", file, each.line, kept=path))
    if kept.order:
        table = _order(styles, record, results, draft)
        draft.files[ORDER_FILE] = json.dumps(table, indent=2, ensure_ascii=False) + "\n"


def _order(
    styles: CompiledStyles, record: BuildRecord, results: Mapping[str, FileResult], draft: Draft
) -> dict[str, list[list[str]]]:
    """For each entry and lazy module, the groups of stylesheets that it loads."""
    entries = draft.project.entries
    first = {e: [*dict.fromkeys(n for b in styles.bundles_of(e) for n in b)] for e in entries}
    always = (
        {n for e in entries for n in first[e]} if len(draft.project.build.pages) == 1 else set()
    )
    # What a package or a stylesheet loads by itself must stay in its own module.
    others = (module for module in record.loads if module not in results)
    skipped = always | {name for each in others for b in styles.bundles_of(each) for name in b}
    table = {}
    for module in sorted(record.loads.keys() & results.keys(), key=lambda e: (e not in first, e)):
        bundles = [
            [e for e in dict.fromkeys(b) if e not in skipped] for b in styles.bundles_of(module)
        ]
        if groups := [*filter(None, [first[module]] if module in first else bundles)]:
            table[posixpath.normpath(results[module].output)] = groups
    return table
