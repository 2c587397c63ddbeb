"""What the original's loaders made of the files that Vite cannot read."""

import re

from v2r.migrators.compiler.porting import as_es_module, port_module
from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.js import syntax
from v2r.migrators.project.loaded import is_es_module, query_of
from v2r.migrators.project.resolver import package_name
from v2r.migrators.scaffold.app.draft import Draft, kept_path
from v2r.specs.build_record import Loaded

_PUBLIC_FILE = re.compile(r"""__webpack_public_path__\s*\+\s*["']([^"'?]+)""")
# The installed release may not export a helper under its file's name.
_BABEL_HELPER = re.compile(r"""(["']@babel/runtime[\w-]*/helpers/)(?:esm/)?(\w+)\.js(["'])""")
_REQUIRED_HELPER = re.compile(r"""(?m)^var (\w+) = require\((["']@babel/[^)]+)\)\.default;""")
_VUE_RENDER = re.compile(r"\brender\b.*\b(_c|h|createElement)\(", re.DOTALL)


def write_loaded_files(draft: Draft) -> None:
    project = draft.project
    for loaded in project.record.loaded if project.record else []:
        path = kept_path(loaded.file + query_of(loaded, project).replace("?", "."))
        code = _component(loaded, path, draft) if loaded.is_component else _script(loaded, draft)
        draft.files[f"{path}.js"] = code
        draft.note_requests(f"{loaded.file}.js", code)
        draft.made_from[f"{path}.js"] = [loaded.file]
        is_own = loaded.file in project.files
        draft.wanted_files += [loaded.file] if is_own else []
        file = loaded.file if is_own else "package.json"
        package = package_name(loaded.file.rpartition("node_modules/")[2])
        line = 1 if is_own else project.manifest.line_of(package)
        loader = " and ".join(loaded.loaders)
        draft.diagnostics.append(
            diagnostic("file-kept", file, line, loader=loader, kept=f"{path}.js")
        )


def _component(loaded: Loaded, path: str, draft: Draft) -> str:
    draft.files[f"{path}.vue"] = loaded.code
    return f"import '@v2r/bridge';\n\nexport {{ default }} from '/{path}.vue';\n"


def _script(loaded: Loaded, draft: Draft) -> str:
    for path in _PUBLIC_FILE.findall(loaded.code):
        draft.copy_built(path)
    code = loaded.code.replace("__webpack_public_path__", "import.meta.env.BASE_URL")
    code = re.sub(r"""(?<=require\()(["'])-?!(?:[^"'\n]*!)?""", r"\1", code)
    code = _REQUIRED_HELPER.sub(r"import \1 from \2;", _BABEL_HELPER.sub(r"\1\2\3", code))
    project, is_commonjs = draft.project, not is_es_module(loaded)
    if loaded.file in project.files:
        code = port_module(code, loaded.file, project, is_commonjs=is_commonjs).code
    elif is_commonjs:
        code = as_es_module(code, loaded.file, project)
    return _as_library_component(code) if _VUE_RENDER.search(code) else code


def _as_library_component(code: str) -> str:
    """A compiled render function needs no Vue: it runs as a translated library's does."""
    root = syntax.parse(code)
    exported = (
        syntax.field(e, "value") for e in syntax.items(root) if e.type == "export_statement"
    )
    marked = {each: f"libraryBase({syntax.text(each)})" for each in exported if each}
    return f"import {{ libraryBase }} from '@v2r/options';\n{syntax.rewrite(root, marked.get)}\n"
