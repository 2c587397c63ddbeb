"""A tool can fail on the wrong Node in ways that no pattern foresees."""

import re

from v2r.environments.npm.node import major_of
from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.remedies.remedy import Findings, Remedy

_LONG_TERM_RELEASES = range(8, 25, 2)
_IN_THE_APP = re.compile(
    r"(?i)Module not found|w(?:as|ere) not found|(?:failed to|could not) resolve|wrote no HTML page"
    r"|(?:ERROR|error) +in (?!\S*node_modules)\S+\.vue\b"
)


class NeighbouringNode(Remedy):
    summary = "a neighbouring Node release"

    def guesses(self, failure: AttemptFailed) -> list[Findings]:
        build_copy = failure.build_copy
        runs_on_it = failure.stage == "build" or build_copy.spec.install
        if build_copy.spec.node or not runs_on_it or _IN_THE_APP.search(failure.output):
            return []
        used = major_of(build_copy.node)
        older = [major for major in _LONG_TERM_RELEASES if major < used]
        newer = [major for major in _LONG_TERM_RELEASES if major > used]
        return [[str(major)] for major in (*older[-1:], *newer[:1])]

    def before_install(self, build_copy: BuildCopy, findings: Findings) -> None:
        build_copy.node = findings[0]
