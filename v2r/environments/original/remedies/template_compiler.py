"""vue-template-compiler must have exactly Vue's version, and ranges let the two drift."""

import re
import shutil

from v2r.environments.npm.packages import cached_tools
from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.remedies.remedy import Findings, Remedy

_COMPILER = "vue-template-compiler"


class TemplateCompiler(Remedy):
    summary = f"{_COMPILER} at Vue's own version"
    symptom = r"Vue packages version mismatch|vue-template-compiler must be installed"

    def examine(self, failure: AttemptFailed) -> Findings | None:
        copies = sorted(failure.build_copy.packages("vue"), key=lambda vue: len(vue.folder.parts))
        is_release = copies and re.fullmatch(r"2\.\d+\.\d+", copies[0].version)
        return [copies[0].version] if is_release else None

    def before_scripts(self, build_copy: BuildCopy, findings: Findings) -> None:
        modules = cached_tools({_COMPILER: findings[-1]})
        folders = build_copy.replace_package(_COMPILER, "")
        for folder in folders or [build_copy.install_root / "node_modules" / _COMPILER]:
            shutil.copytree(modules / _COMPILER, folder, dirs_exist_ok=True)
            others = shutil.ignore_patterns(_COMPILER, ".bin")
            shutil.copytree(modules, folder / "node_modules", ignore=others)
