"""Packages or scripts may need a newer Node than the app's age suggests."""

from v2r.environments.npm.node import major_of, system_node
from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.remedies.remedy import Findings, Remedy


class NewerNode(Remedy):
    summary = "this machine's Node in place of an older one"
    symptom = (
        r"node_modules.*:\d+\n(?:.*\n){1,4}SyntaxError|Cannot find module 'node:|requires Node"
        r"|openssl-legacy-provider is not allowed|bad option: --|ERR_REQUIRE_ESM"
        r"|(?:replaceAll|\.at|hasOwn|flat|flatMap|fromEntries) is not a function"
        r"|(?:structuredClone|globalThis|ReadableStream) is not defined"
    )
    replaces = ("neighbouring_node",)

    def examine(self, failure: AttemptFailed) -> Findings | None:
        build_copy = failure.build_copy
        is_older = major_of(build_copy.node) < system_node().major
        return [] if is_older and not build_copy.spec.node else None

    def before_install(self, build_copy: BuildCopy, findings: Findings) -> None:
        build_copy.node = str(system_node().major)
