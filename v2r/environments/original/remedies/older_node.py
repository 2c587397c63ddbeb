"""Some old tools reach into parts of Node that Node 12 removed."""

from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.remedies.remedy import Findings, Remedy

_NODE = "10"


class OlderNode(Remedy):
    summary = f"Node {_NODE}, for tools that use removed parts of Node"
    symptom = r"primordials is not defined|No such module: |ERR_INVALID_CALLBACK|cb\.apply is not"
    replaces = ("newer_node", "neighbouring_node", "openssl")

    def examine(self, failure: AttemptFailed) -> Findings | None:
        return None if failure.build_copy.spec.node else []

    def before_install(self, build_copy: BuildCopy, findings: Findings) -> None:
        build_copy.node = _NODE
