"""The one error that users see."""


class V2RError(Exception):
    """v2r could not run. `cause` says why and `cure` what to do about it."""

    def __init__(self, cause: str, cure: str = "") -> None:
        super().__init__(cause, cure)
        self.cause = cause
        self.cure = cure

    def __str__(self) -> str:
        return f"{self.cause}\n{self.cure}".strip()
