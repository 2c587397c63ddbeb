"""One component with a syntax error must not keep the app's other pages from being migrated."""

import hashlib
import re
from pathlib import Path

from v2r.environments.original.app import read_text, write_text
from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.remedies.newer_syntax import unparsed_package_files
from v2r.environments.original.remedies.remedy import Findings, Remedy
from v2r.environments.serving.dists import files_under
from v2r.specs.builds import Build

_PLACEHOLDER = "<template><div>This component does not build.</div></template>\n"
_MOST_COMPONENTS = 3
_SYNTAX_ERROR = (
    r"SyntaxError|Unexpected token|Unterminated|no matching end tag|Errors? compiling template"
    r"|invalid expression|exactly one root element|Failed to parse source"
)
_IMPORT_CHAIN = re.compile(r"(?m)^\s*@ .*")


class BrokenComponent(Remedy):
    summary = "a placeholder for each component that has a syntax error"
    symptom = _SYNTAX_ERROR

    def examine(self, failure: AttemptFailed) -> Findings | None:
        """The component that the log names nearest to the error. The root one cannot be spared."""
        if unparsed_package_files(failure.output):
            return None
        root, log = failure.build_copy.root, _IMPORT_CHAIN.sub("", failure.output)
        components = [file for file in files_under(root) if file.suffix == ".vue"]
        distances = [
            (abs(mention.start() - error.start()), file)
            for error in list(re.finditer(_SYNTAX_ERROR, log))[:1]
            for file in components
            for mention in re.finditer(re.escape(file.relative_to(root).as_posix()), log)
        ]
        replaced = sum(read_text(file) == _PLACEHOLDER for file in components)
        if not distances or replaced >= _MOST_COMPONENTS:
            return None
        file = min(distances)[1]
        return None if file.name.lower() == "app.vue" else [_finding(file, root)]

    def before_install(self, build_copy: BuildCopy, findings: Findings) -> None:
        for name in _still_broken(findings, build_copy.root):
            write_text(build_copy.root / name, _PLACEHOLDER)


def missing_components(build: Build, root: Path) -> list[str]:
    """The components of the app in `root` that `build` has a placeholder for."""
    used = (each for each in build.remedies if each.name == BrokenComponent().name)
    return [name for remedy in used for name in _still_broken(remedy.findings, root)]


def _finding(file: Path, root: Path) -> str:
    """It names the content too, because remedies are remembered after the file is mended."""
    content = hashlib.sha256(file.read_bytes()).hexdigest()[:8]
    return f"{file.relative_to(root).as_posix()} ({content})"


def _still_broken(findings: Findings, root: Path) -> list[str]:
    names = (finding.rpartition(" ")[0] for finding in findings)
    return [n for n in names if (root / n).is_file() and _finding(root / n, root) in findings]
