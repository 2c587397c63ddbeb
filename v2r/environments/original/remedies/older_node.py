"""Some old tools reach into parts of Node that Node 12 removed."""

from v2r.environments.original.remedies.remedy import Findings, Remedy
from v2r.environments.original.workshop import AttemptFailed, Workshop

_NODE = "10"


class OlderNode(Remedy):
    summary = f"Node {_NODE}, for tools that use removed parts of Node"
    symptom = r"primordials is not defined|No such module: |ERR_INVALID_CALLBACK|cb\.apply is not"
    replaces = ("newer_node", "neighbouring_node", "openssl")

    def examine(self, failure: AttemptFailed) -> Findings | None:
        return None if failure.workshop.spec.node else []

    def before_install(self, workshop: Workshop, findings: Findings) -> None:
        workshop.node = _NODE
