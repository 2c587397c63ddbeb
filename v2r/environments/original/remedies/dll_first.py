"""webpack's DllPlugin needs a build of its own before the app's."""

from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.remedies.remedy import Findings, Remedy


class DllFirst(Remedy):
    summary = "the app's DLL bundle built first"
    symptom = r"(?i)(?:cannot find|ENOENT).*(?:manifest[\w.-]*\.json|dll)"

    def examine(self, failure: AttemptFailed) -> Findings | None:
        return [name for name in failure.build_copy.app.scripts if "dll" in name.lower()][
            :1
        ] or None

    def before_build(self, build_copy: BuildCopy, findings: Findings) -> None:
        command = ["npm", "run", "--", findings[0]]
        result = build_copy.sandbox().run(
            command, cwd=build_copy.root, log=build_copy.log, timeout=build_copy.timeout
        )
        if not result.ok:  # Its own log shows which remedy it needs.
            raise AttemptFailed("build", result.output, build_copy)
