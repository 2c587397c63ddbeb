"""Linters, type checkers and analysers can fail or hang a build without shaping its output."""

import re

from v2r.environments.original.app import VueApp, read_text
from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.remedies.remedy import Findings, Remedy
from v2r.specs.spec import Environment

_PLUGIN = (
    "class Idle { apply() {} }\nmodule.exports = Idle.default = Idle.BundleAnalyzerPlugin = Idle\n"
)
_LOADER = "module.exports = (source) => source\nmodule.exports.raw = true\n"
_ANALYSER = "webpack-bundle-analyzer"
_BY_ESLINT = r"problems? \(\d+ error|Occurred while linting"
_TOOLS = {
    "eslint-loader": (rf"eslint-loader|eslint\.org/docs|{_BY_ESLINT}", _LOADER),
    "eslint-webpack-plugin": (rf"(?i)\[eslint\]|ESLintError|{_BY_ESLINT}", _PLUGIN),
    "stylelint-webpack-plugin": (r"(?i)stylelint", _PLUGIN),
    "fork-ts-checker-webpack-plugin": (
        r"\bTS\d{4}\b|ERROR in .*\(\d+,\d+\)|Type checking",
        _PLUGIN,
    ),
    "image-webpack-loader": (r"image-webpack-loader|imagemin", _LOADER),
    "prerender-spa-plugin": (r"(?i)prerender|puppeteer", _PLUGIN),
    _ANALYSER: (r"Bundle Analyzer is started", _PLUGIN),
}


class SideTools(Remedy):
    summary = "build steps switched off that only check, report or compress"
    symptom = "|".join(pattern.removeprefix("(?i)") for pattern, _ in _TOOLS.values())

    def foresee(self, app: VueApp, spec: Environment) -> Findings | None:
        """The analyser serves its report until it is stopped, so the build would never end."""
        config = read_text(app.top / app.folder / "vue.config.js")
        return [_ANALYSER] if _ANALYSER in config else None

    def examine(self, failure: AttemptFailed) -> Findings | None:
        named = [name for name, (sign, _) in _TOOLS.items() if re.search(sign, failure.output)]
        return sorted({package.name for package in failure.build_copy.packages(*named)}) or None

    def before_scripts(self, build_copy: BuildCopy, findings: Findings) -> None:
        for name in findings:
            build_copy.replace_package(name, _TOOLS[name][1])
