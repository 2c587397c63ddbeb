"""Finding and parsing the scripts of the app that mention something."""

import re
from collections.abc import Iterator
from pathlib import Path

from tree_sitter import Node

from v2r.environments.original.app import read_text
from v2r.environments.serving.dists import files_under
from v2r.environments.syntax import parse

_SUFFIXES = (".js", ".mjs", ".jsx", ".ts", ".tsx", ".vue")
_SCRIPT_BLOCK = re.compile(r"(?s)<script\b[^>]*>(.*?)</script>")


def scripts_with(pattern: re.Pattern[str], folder: Path) -> Iterator[tuple[Path, Node]]:
    """Only the files whose text has the pattern are parsed."""
    for file in files_under(folder):
        if file.suffix in _SUFFIXES and pattern.search(code := read_text(file)):
            if file.suffix == ".vue":
                code = "\n".join(_SCRIPT_BLOCK.findall(code))
            yield file, parse(code)
