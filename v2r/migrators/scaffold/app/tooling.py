"""What a team needs to work on the app: ESLint, TypeScript's settings and a README."""

import json
import posixpath
import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from v2r.migrators.project import Project
from v2r.migrators.project.build import read_loose_json
from v2r.migrators.project.evaluator import Value, dig
from v2r.migrators.scaffold.app.draft import KEPT_FOLDER, LOCAL_FOLDER, RUNTIME_FOLDER, Draft

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    undefined=StrictUndefined,
    trim_blocks=True,
    keep_trailing_newline=True,
)
_BUNDLER_OPTIONS = {
    "target": "ES2023",
    "lib": ["ES2023", "DOM", "DOM.Iterable"],
    "module": "ESNext",
    "moduleResolution": "bundler",
    "jsx": "react-jsx",
    "noEmit": True,
    "allowImportingTsExtensions": True,
    "skipLibCheck": True,
}
_KEPT_OPTIONS = ("strict", "noImplicit", "allowJs", "experimentalDecorators", "useUnknownIn")


def write_tooling(draft: Draft) -> None:
    project = draft.project
    facts = {
        "name": project.manifest.data.get("name") or "The app",
        "typescript": draft.is_typescript,
        "runtime": RUNTIME_FOLDER,
        "copies": LOCAL_FOLDER if draft.local_packages else None,
        "libraries": sorted(filter(project.is_vue_library, draft.packages))
        if draft.is_bridged
        else [],
        "kept": KEPT_FOLDER if any(e.startswith(f"{KEPT_FOLDER}/") for e in draft.files) else None,
        "not_hooks": _named_like_hooks(project),
        "kits": draft.kits,
        "translated": {name: each.version for name, each in sorted(draft.libraries.items())},
        "has_tests": "vitest" in draft.tools,
        "built_ins": sorted({*draft.built_ins} & {*draft.packages}),
        "has_icons": any(each.startswith("~icons/") for each in draft.specifiers),
    }
    names = {"README.md": "README.md", "eslint.config.mjs": "eslint.config.mjs"}
    names[".gitignore"] = "gitignore"
    names |= {"env.d.ts": "env.d.ts"} if draft.is_typescript else {}
    for path, template in names.items():
        draft.files[path] = _TEMPLATES.get_template(f"{template}.jinja").render(facts)
    paths = {"@v2r": [f"./{RUNTIME_FOLDER}/index.ts"]}
    paths |= {name: [draft.aliases[name]] for name in draft.local_packages}
    paths |= {
        f"{name}/*": [f"./{posixpath.normpath(f'{folder}/*')}"]
        for name, folder in draft.aliases.items()
        if folder.startswith(".") and not name.endswith("$")
    }
    options = _BUNDLER_OPTIONS | (_own_options(draft) if draft.is_typescript else {})
    include = [project.source_folder or ".", *(["env.d.ts"] if draft.is_typescript else [])]
    config = {"compilerOptions": options | {"paths": paths}, "include": include}
    # Vite looks upwards for a tsconfig.json, and must not find the Vue app's.
    if not draft.is_typescript:
        config["compilerOptions"] = options | {"allowJs": True, "paths": paths}
    draft.files["tsconfig.json"] = _json(config)
    own_paths = (
        {"paths": {"@v2r": ["./index.ts"], "@v2r/*": ["./*"]}}
        if draft.kits or draft.libraries
        else {}
    )
    runtime = {"compilerOptions": _BUNDLER_OPTIONS | {"strict": True} | own_paths}
    draft.files[f"{RUNTIME_FOLDER}/tsconfig.json"] = _json(runtime)
    draft.files[f"{RUNTIME_FOLDER}/build/package.json"] = _json({"type": "module"})


def _named_like_hooks(project: Project) -> list[str]:
    """Nothing in a Vue app is a React hook, whatever its name."""
    code = "\n".join(project.files.peek(path) for path in project.sources)
    return sorted({*re.findall(r"(?<![\w$])(?:use[A-Z\d][\w$]*|(?<!\.)use(?=\())", code)})


def _own_options(draft: Draft) -> dict[str, Value]:
    project = draft.project
    path = project.files.first("tsconfig.json")
    given = dig(read_loose_json(project.evaluator(), path), "compilerOptions") if path else None
    options = {key: each for key, each in (given or {}).items() if isinstance(each, bool)}
    return {key: each for key, each in options.items() if key.startswith(_KEPT_OPTIONS)} | {
        "experimentalDecorators": options.get("experimentalDecorators", True),
        # A field that is only declared must not hide the prop or store value of that name.
        "useDefineForClassFields": options.get("useDefineForClassFields", False),
    }


def _json(value: Value) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False) + "\n"
