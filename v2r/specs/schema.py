"""The spec's JSON Schema, for editors."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from v2r.specs.spec import Spec


def spec_schema() -> dict[str, Any]:
    return {"$schema": GenerateJsonSchema.schema_dialect} | Spec.model_json_schema()
