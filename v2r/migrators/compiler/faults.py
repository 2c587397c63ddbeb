"""How a pass gives up on one file."""


class UntranslatableError(Exception):
    """Becomes the diagnostic `code` of the file at hand."""

    def __init__(self, code: str, line: int, **fields: object) -> None:
        super().__init__(code)
        self.code = code
        self.line = line
        self.fields = fields


class NoHookError(Exception):
    """A mixin's members cannot stand in a function of their own. Its user then keeps a class."""
