"""vue-template-compiler must have exactly Vue's version, and ranges let the two drift."""

import re
import shutil

from v2r.environments.original.remedies.remedy import Findings, Remedy
from v2r.environments.original.workshop import AttemptFailed, Workshop
from v2r.environments.packages import cached_tools

_COMPILER = "vue-template-compiler"


class TemplateCompiler(Remedy):
    summary = f"{_COMPILER} at Vue's own version"
    symptom = r"Vue packages version mismatch|vue-template-compiler must be installed"

    def examine(self, failure: AttemptFailed) -> Findings | None:
        copies = sorted(failure.workshop.packages("vue"), key=lambda vue: len(vue.folder.parts))
        is_release = copies and re.fullmatch(r"2\.\d+\.\d+", copies[0].version)
        return [copies[0].version] if is_release else None

    def before_scripts(self, workshop: Workshop, findings: Findings) -> None:
        modules = cached_tools({_COMPILER: findings[-1]})
        folders = workshop.replace_package(_COMPILER, "")
        for folder in folders or [workshop.install_root / "node_modules" / _COMPILER]:
            shutil.copytree(modules / _COMPILER, folder, dirs_exist_ok=True)
            others = shutil.ignore_patterns(_COMPILER, ".bin")
            shutil.copytree(modules, folder / "node_modules", ignore=others)
