"""The parts of each translated library that the app imports, as source beside the runtime."""

from collections import defaultdict

from v2r.migrators.js import syntax
from v2r.migrators.js.names import quote
from v2r.migrators.libraries.names import COMPONENTS, FOLDER, PREFIX
from v2r.migrators.libraries.requests import library_requests
from v2r.migrators.libraries.scripts import Settings
from v2r.migrators.libraries.translation import translate_libraries
from v2r.migrators.project.files import SCRIPTS, language
from v2r.migrators.project.resolver import package_name
from v2r.migrators.scaffold.app.draft import Draft
from v2r.migrators.scaffold.app.packages import TOOLS


def copy_libraries(draft: Draft, edits: list[str]) -> None:
    _write_components(draft)
    project, requests = draft.project, _requests(draft, edits)
    if not requests:
        return
    build = project.build
    settings = Settings(
        project.packages,
        build.compiler_options,
        build.has_template_compiler,
        [*build.externals],
        project.record,
        project.vue_version,
    )
    # The libraries that the app imports have passed the check of their licences, or are excused.
    excused = project.translated
    made = translate_libraries(
        requests, settings, assets=[*draft.specifiers], reserved=TOOLS, excused=excused
    )
    draft.libraries, draft.untranslated = made.libraries, made.failures
    draft.files |= made.files
    draft.ranges |= made.versions
    draft.specifiers = {
        specifier: path
        for specifier, path in (made.specifiers | draft.specifiers).items()
        if package_name(specifier) not in made.libraries
    }
    for specifier, names in made.runtime_names.items():
        draft.runtime_names[specifier] |= names


def _requests(draft: Draft, edits: list[str]) -> dict[str, set[str]]:
    edited = {f"edit-{index}.tsx": code for index, code in enumerate(edits)}
    found: dict[str, set[str]] = defaultdict(set)
    for path, code in (draft.files | draft.generated | edited).items():
        if isinstance(code, str) and path.endswith(SCRIPTS) and PREFIX in code:
            for request, names in library_requests(syntax.parse(code, language(path))):
                found[request] |= names
    found.pop(COMPONENTS.removeprefix(PREFIX), None)
    return found


def _write_components(draft: Draft) -> None:
    """The app's own modules import nothing else of the runtime for a library's component."""
    if names := draft.runtime_names.pop(COMPONENTS, None):
        shared = sorted(names & {"LibraryDirective"} | {"fromLibrary"})
        lines = [
            "// The components that the translated libraries register, as React components.",
            "import { libraryComponent } from '@v2r/options';",
            "",
            f"export {{ {', '.join(shared)} }} from '@v2r/options';",
            *(
                f"export const {name} = /* @__PURE__ */ libraryComponent({quote(name)});"
                for name in sorted(names - {*shared, "*"})
            ),
        ]
        draft.files[f"{FOLDER}/components.ts"] = "\n".join(lines) + "\n"
        draft.runtime_names["@v2r/options"] |= {*shared, "libraryComponent"}
