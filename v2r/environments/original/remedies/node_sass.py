"""node-sass needs a binary made for one Node version. Dart Sass can stand in."""

import re
import shutil

from v2r.environments.npm.packages import cached_tools
from v2r.environments.original.app import VueApp
from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.remedies.remedy import Findings, Remedy
from v2r.environments.serving.dists import files_under
from v2r.specs.spec import Environment

# The last release that takes `/` for division without a warning. It runs on Node 8.
_SASS = {"sass": "1.32.13"}
_SASS_BLOCK = re.compile(r"<style[^>]*\blang=[\"']?s[ac]ss\b.*?</style>", re.DOTALL)
# Dart Sass rejects /deep/, which vue-loader needs, so it crosses Sass disguised as a tag.
_DISGUISE = "v2r-deep-combinator"
_STAND_IN = """
const sass = require('sass')
const restore = (result) => {
  if (result) result.css = Buffer.from(String(result.css).replace(/%s/g, '/deep/'))
  return result
}
module.exports = {
  info: 'node-sass\\t%s\\t(Wrapper)\\t[JavaScript]',
  types: sass.types,
  renderSync: (options) => restore(sass.renderSync(options)),
  render: (options, done) => sass.render(options, (error, result) => done(error, restore(result))),
}
"""


class NodeSass(Remedy):
    summary = "Dart Sass in place of node-sass"
    symptom = r"(?i)node[ -]sass"

    def foresee(self, app: VueApp, spec: Environment) -> Findings | None:
        return [] if "node-sass" in app.dependencies and not spec.install else None

    def examine(self, failure: AttemptFailed) -> Findings | None:
        return [] if failure.build_copy.packages("node-sass") else None

    def before_install(self, build_copy: BuildCopy, findings: Findings) -> None:
        for file in files_under(build_copy.top):
            if file.suffix in (".scss", ".sass"):
                build_copy.edit(file, _disguise)
            elif file.suffix == ".vue":
                build_copy.edit(file, lambda text: _SASS_BLOCK.sub(lambda m: _disguise(m[0]), text))

    def before_scripts(self, build_copy: BuildCopy, findings: Findings) -> None:
        if installed := build_copy.packages("node-sass"):
            script = _STAND_IN % (_DISGUISE, installed[-1].version)
            for folder in build_copy.replace_package("node-sass", script):
                shutil.copytree(cached_tools(_SASS), folder / "node_modules", symlinks=True)


def _disguise(styles: str) -> str:
    return re.sub(r"(?<![\w./@-])/deep/ ?|(?<=\w)/deep/(?= *[.#\[{]\S*\s| )", _tag, styles)


def _tag(match: re.Match[str]) -> str:
    before = match.string[match.start() - 1 : match.start()]
    return f"{' ' * bool(before.strip())}{_DISGUISE} "
