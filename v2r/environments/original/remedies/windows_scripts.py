"""`set NAME=value && ...` sets a variable on Windows only."""

import re

from v2r.environments.original.app import VueApp
from v2r.environments.original.build_copy import BuildCopy
from v2r.environments.original.remedies.remedy import Findings, Remedy
from v2r.specs.spec import Environment

_SET = re.compile(r"""(?i)(?<![\w-])set\s+"?(\w+)=([^&"]*?)"?\s*&&?""")


class WindowsScripts(Remedy):
    summary = "package scripts for Windows rewritten for sh"

    def foresee(self, app: VueApp, spec: Environment) -> Findings | None:
        return [name for name, script in app.scripts.items() if _SET.search(script)] or None

    def before_install(self, build_copy: BuildCopy, findings: Findings) -> None:
        scripts = build_copy.app.scripts.items()
        rewritten = {name: _SET.sub(r'export \1="\2" &&', script) for name, script in scripts}
        build_copy.extend_manifest("scripts", rewritten, build_copy.root)
