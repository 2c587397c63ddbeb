"""Webpack has no modes that a command could choose, so a mock build sets its constants instead."""

import json
from collections.abc import Mapping

from v2r.environments.original.build_copy import BuildCopy

# It runs on Node 6 and later. Of two definitions of one name, webpack takes the first.
_PATCH = """
;(function (prototype, forced) {
  const apply = prototype.apply;
  prototype.apply = function () {
    this.definitions = Object.assign({}, forced, this.definitions, forced);
    return apply.apply(this, arguments);
  };
})(module.exports.prototype, %s);
"""


def force_constants(build_copy: BuildCopy, variables: Mapping[str, str]) -> None:
    """The bundled code finds them in `process.env`. The build's own scripts do not."""
    codes = {f"process.env.{name}": json.dumps(value) for name, value in variables.items()}
    for package in build_copy.packages("webpack"):
        file = package.folder / "lib/DefinePlugin.js"
        if file.resolve().is_relative_to(build_copy.folder):
            build_copy.edit(file, lambda code: code + _PATCH % json.dumps(codes))
