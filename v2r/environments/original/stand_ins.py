"""Empty packages in the place of those that cannot be installed, so that other pages can work."""

import io
import json
import re
import tarfile
from pathlib import Path

from v2r.environments.files import write_whole
from v2r.environments.npm.node_modules import all_packages
from v2r.environments.npm.packages import digest
from v2r.environments.original.app import read_text, write_text
from v2r.environments.original.build_copy import BuildCopy, stand_ins_folder
from v2r.environments.original.sources import scripts_with
from v2r.environments.serving.dists import files_under
from v2r.environments.syntax import descendants, field
from v2r.specs.builds import MissingPackage

_STYLES = (".css", ".scss", ".sass", ".less", ".styl")
_CODE = (".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".vue")
# It must not throw: the router may import a page that needs it beside others that do not.
_NOTHING = """// An empty stand-in for a package that could not be installed.
var nothing = new Proxy(function () {}, {
  get: function (target, key) {
    if (key === Symbol.toPrimitive) return function () { return ''; };
    if (key === 'prototype') return target.prototype;
    return key === 'then' || key === '__esModule' || typeof key === 'symbol' ? undefined : nothing;
  },
  apply: function () { return nothing; },
  construct: function () { return nothing; }
});
"""


def empty_tarball(name: str) -> Path:
    """What the package manager installs. Its place never changes, as installs are keyed by it."""
    file = stand_ins_folder() / f"{digest(name)}.tgz"
    if not file.exists():
        manifest, packed = _manifest(name).encode(), io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w:gz") as archive:
            entry = tarfile.TarInfo("package/package.json")
            entry.size = len(manifest)
            archive.addfile(entry, io.BytesIO(manifest))
        write_whole(file, packed.getvalue())
    return file


def put_in_place(build_copy: BuildCopy, name: str) -> None:
    """At first it fails in Node, since a tool may only be looking whether the package is there."""
    absent = f"if (typeof window === 'undefined') throw new Error({json.dumps(mark(name))});\n"
    code = f"{_NOTHING}{'' if build_copy.stand_ins[name] else absent}module.exports = nothing;\n"
    for folder in build_copy.replace_package(name, ""):
        _write(folder, name, _paths(build_copy, name), code)


def missing_packages(build_copy: BuildCopy, dist: Path, into: Path) -> list[MissingPackage]:
    """The ones that anything uses. Each gets a stand-in for the React app, under `into`."""
    found = {}
    for name, is_needed_to_build in build_copy.stand_ins.items():
        cause = mark(name)
        causes = {each: f"{cause} {each} needs it." for each in _dependents(build_copy, name)}
        imported = {
            each: reason
            for each, reason in (causes | {name: cause}).items()
            if _paths(build_copy, each)
        }
        is_bundled = any(mark(name).encode() in file.read_bytes() for file in files_under(dist))
        # Without an import in the app, a plugin added it, and nothing tells to which pages.
        if is_needed_to_build or (is_bundled and not imported):
            reason = f"{cause} The app's build uses it."
            found[name] = MissingPackage(name=name, reason=reason, is_needed_to_build=True)
        for each, reason in imported.items():
            found.setdefault(each, MissingPackage(name=each, reason=reason))
    for name in found:
        names = "".join(f", nothing as {each}" for each in _imported_names(build_copy, name))
        code = f"{_NOTHING}export {{ nothing as default{names} }};\n"
        _write(into / name, name, _paths(build_copy, name), code)
    return list(found.values())


def mark(name: str) -> str:
    """By this text a stand-in is found in a log or a bundle."""
    return f"The package {name} could not be installed."


def _manifest(name: str) -> str:
    return json.dumps({"name": name, "version": "0.0.0", "main": "index.js"})


def _write(folder: Path, name: str, paths: set[str], code: str) -> None:
    files = {path if path.endswith((*_STYLES, ".js")) else f"{path}.js" for path in paths if path}
    # An import without an ending may be a stylesheet's.
    bare = {path or "index" for path in paths if not path.endswith((*_STYLES, ".js"))}
    for path in {"index.js", *files, *(f"{each}.css" for each in bare)}:
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        write_text(folder / path, "" if path.endswith(_STYLES) else code)
    write_text(folder / "package.json", _manifest(name))


def _paths(build_copy: BuildCopy, name: str) -> set[str]:
    """What the app imports of the package, with "" for the package itself."""
    request = re.compile(
        r"""(?:\bfrom|\bimport|\brequire|@use|\burl|\bsrc=)[\s(\[]*(?:/\*.*?\*/\s*)?['"`]?"""
        rf"""(?:[\w?=-]+!)*~?{re.escape(name)}((?:/[\w@-][\w.@-]*)*)['"`)?]"""
    )
    files = files_under(build_copy.app.top / build_copy.app.folder)
    texts = (read_text(file) for file in files if file.suffix in (*_CODE, *_STYLES))
    return {path[1:] for text in texts if name in text for path in request.findall(text)}


def _imported_names(build_copy: BuildCopy, name: str) -> list[str]:
    trees = scripts_with(re.compile(re.escape(name)), build_copy.app.top / build_copy.app.folder)
    names = {
        field(specifier, "name")
        for _, tree in trees
        for statement in descendants(tree, "import_statement", "export_statement")
        if f"{field(statement, 'source')[1:-1]}/".startswith(f"{name}/")
        for specifier in descendants(statement, "import_specifier", "export_specifier")
    }
    return sorted(names - {"default"})


def _dependents(build_copy: BuildCopy, name: str) -> list[str]:
    roots = {build_copy.root, build_copy.install_root}
    packages = [package for root in roots for package in all_packages(root / "node_modules")]
    names = [name]
    for needed in names:
        for package in packages:
            needs = (package.manifest.get(kind) for kind in ("dependencies", "peerDependencies"))
            if package.name not in names and any(needed in (each or ()) for each in needs):
                names.append(package.name)
    return names[1:]
