"""webpack's DllPlugin needs a build of its own before the app's."""

from v2r.environments.original.remedies.remedy import Findings, Remedy
from v2r.environments.original.workshop import AttemptFailed, Workshop


class DllFirst(Remedy):
    summary = "the app's DLL bundle built first"
    symptom = r"(?i)(?:cannot find|ENOENT).*(?:manifest[\w.-]*\.json|dll)"

    def examine(self, failure: AttemptFailed) -> Findings | None:
        return [name for name in failure.workshop.app.scripts if "dll" in name.lower()][:1] or None

    def before_build(self, workshop: Workshop, findings: Findings) -> None:
        command = ["npm", "run", "--", findings[0]]
        workshop.sandbox().run(
            command, cwd=workshop.root, log=workshop.log, timeout=workshop.timeout
        )
