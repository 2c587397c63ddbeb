"""Reads a spec from YAML. A mistake is reported with its line and the nearest known key."""

from collections.abc import Iterator
from difflib import get_close_matches
from operator import attrgetter
from pathlib import Path
from typing import Any, get_args, get_origin

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from v2r.specs.errors import V2RError
from v2r.specs.logins import VARIABLE
from v2r.specs.spec import Spec

SPEC_NAME = "v2r.yaml"
LARGEST_SPEC = 256 * 1024
MOST_VALUES = 20_000

Key = tuple[str, ...]
Mistake = tuple[int, str]

_PERSONAS = ("acceptance", "personas")
# Whoever can commit to a repository must not decide these for the person who runs v2r.
_OPERATOR_ONLY = {
    "environment.network.allow": "widens the network",
    "environment.network.reads": "widens the network",
    "environment.network.build": "widens the network",
    "environment.network.backends": "widens the network",
    "environment.resources.dask_scheduler": "sends the app to other machines",
    "environment.node_modules": "reads your files",
    "environment.dist": "reads your files",
    "runtime.coder": "switches on a paid model",
    "runtime.roles": "chooses paid models",
    "runtime.guidance": "reads your files",
    "governance": "decides what a model may do and spend",
    "notify.webhook": "names a webhook",
}


def load_spec(path: Path) -> Spec:
    """Read the spec that the operator named."""
    try:
        with path.open("rb") as file:
            return parse_spec(file.read(LARGEST_SPEC + 1), str(path), from_repository=False)
    except OSError as error:
        raise V2RError(
            f"Cannot read the spec {path}: {error.strerror}.",
            "Check the path, or run `v2r init REPO` to get a spec to start from.",
        ) from error


def parse_spec(text: bytes, name: str, *, from_repository: bool) -> Spec:
    if len(text) > LARGEST_SPEC:
        raise V2RError(f"{name} is larger than 256 KiB.", "Check that this file is the spec.")
    try:
        root = yaml.compose(text, yaml.SafeLoader)
        nodes = _nodes(root, name) if root else []
        data = yaml.safe_load(text)
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        raise _not_yaml(name, error) from error

    lines = {key: line for key, line, _ in nodes}
    mistakes = dict(_repeats(nodes))
    spec = Spec()
    try:
        settings = _without_empty_keys(data if data is not None else {})
        spec = Spec.model_validate(settings, context={"folder": Path(name).parent})
    except ValidationError as invalid:
        for each in invalid.errors():
            key = tuple(str(part) for part in each["loc"] if part != "[key]")
            mistakes.setdefault(key, (_line_of(key, lines), _explain(key, each)))
    for key, power in _powers(spec) if from_repository else ():
        advice = "which a spec inside the repository may not do. Pass the file with --spec"
        mistakes[key] = (_line_of(key, lines), f"`{'.'.join(key)}` {power}, {advice}.")
    if mistakes:
        listed = (f"{name}:{line}: {message}" for line, message in sorted(mistakes.values()))
        raise V2RError("\n".join(listed), "Mend the spec. `v2r init REPO` prints every key.")
    return spec


def _not_yaml(name: str, error: Exception) -> V2RError:
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        return V2RError(
            f"{name}:{error.problem_mark.line + 1}: not valid YAML: {error.problem}.",
            "Use plain spaces, not tabs or no-break spaces. "
            "Put quotes around a value that starts with * or holds ': ' or ${NAME}.",
        )
    return V2RError(
        f"{name} is not valid YAML: {str(error).splitlines()[0]}.", "Save it as YAML in UTF-8."
    )


def _nodes(root: yaml.Node, name: str) -> list[tuple[Key, int, yaml.Node]]:
    """Every value in the document, with its key and the line of that key."""
    found: list[tuple[Key, int, yaml.Node]] = [((), root.start_mark.line + 1, root)]
    for key, _, node in found:
        if isinstance(node, yaml.MappingNode):
            found += [((*key, str(k.value)), k.start_mark.line + 1, v) for k, v in node.value]
        elif isinstance(node, yaml.SequenceNode):
            found += [((*key, str(i)), v.start_mark.line + 1, v) for i, v in enumerate(node.value)]
        # YAML's aliases let a short file stand for an endless document.
        if len(found) > MOST_VALUES or len(key) > 20:
            raise V2RError(
                f"{name} is nested too deeply or holds more than {MOST_VALUES} values.",
                "Check its aliases (&name and *name).",
            )
    return found


def _repeats(nodes: list[tuple[Key, int, yaml.Node]]) -> Iterator[tuple[Key, Mistake]]:
    first_seen: dict[Key, int] = {}
    for key, line, _ in nodes:
        if key in first_seen:
            yield key, (line, f"`{'.'.join(key)}` is already set on line {first_seen[key]}.")
        first_seen.setdefault(key, line)


def _powers(spec: Spec) -> Iterator[tuple[Key, str]]:
    """Judged by what the spec came to, however its YAML spells that."""
    for dotted, power in _OPERATOR_ONLY.items():
        if attrgetter(dotted)(spec) != attrgetter(dotted)(Spec()):
            yield tuple(dotted.split(".")), power
    for name, persona in spec.acceptance.personas.items():
        if VARIABLE.search(persona.model_dump_json()):
            yield (*_PERSONAS, name), "reads your environment"
        elif persona.recording:
            yield (*_PERSONAS, name, "recording"), "reads your recordings"


def _without_empty_keys(data: Any, model: type[BaseModel] = Spec) -> Any:
    """A section whose lines are all commented out reads as null, and means the defaults."""
    if not isinstance(data, dict):
        return data
    sections = _sections(model)
    return {
        key: _without_empty_keys(value, sections[key]) if key in sections else value
        for key, value in data.items()
        if value is not None or key not in model.model_fields
    }


def _sections(model: type[BaseModel]) -> dict[str, type[BaseModel]]:
    defaults = {name: field.default for name, field in model.model_fields.items()}
    return {name: type(value) for name, value in defaults.items() if isinstance(value, BaseModel)}


def known_keys(model: type[BaseModel] = Spec) -> Iterator[Key]:
    yield from ((name,) for name in model.model_fields)
    for name, section in _sections(model).items():
        yield from ((name, *key) for key in known_keys(section))


def _nearest_key(key: Key) -> str:
    """A sibling that is spelt alike, else the same word in another section, else any sibling."""
    everywhere = {known[-1]: known for known in known_keys()}
    siblings = {name: (*key[:-1], name) for name in _keys_at(Spec, key[:-1])}
    choices = ((siblings, 0.7), (everywhere, 0.7), (siblings, 0))
    return next(
        ".".join(names[match])
        for names, cutoff in choices
        for match in get_close_matches(key[-1].lower(), names, 1, cutoff)
    )


def _keys_at(kind: Any, path: Key) -> list[str]:
    """The keys of the section at `path`, which may lead through lists, mappings and options."""
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        fields = kind.model_fields
        return _keys_at(fields[path[0]].annotation, path[1:]) if path else list(fields)
    rest = path[1:] if get_origin(kind) in (list, dict) else path
    return [name for each in get_args(kind) for name in _keys_at(each, rest)]


def _line_of(key: Key, lines: dict[Key, int]) -> int:
    return lines.get(key) or (_line_of(key[:-1], lines) if key else 1)


def _explain(key: Key, error: ErrorDetails) -> str:
    dotted = ".".join(part for part in key if not part.isdigit())
    if error["type"] in ("extra_forbidden", "invalid_key"):
        return f"unknown key `{'.'.join(key)}`. The nearest known key is `{_nearest_key(key)}`."
    subject = f"`{dotted}`" if key else "the spec"
    wanted = {
        "model_type": "should hold `key: value` lines",
        "list_type": "should be a list, such as [a, b]",
    }.get(error["type"]) or error["msg"].removeprefix("Value error, ")
    wanted = wanted[wanted.find("should") :] if "should" in wanted else wanted
    if error["type"] == "missing":
        return f"{subject} is missing."
    if key[:2] == _PERSONAS:  # What was found may be a secret.
        return f"{subject} {wanted}."
    return f"{subject} {wanted}; found {str(error['input'])[:60]!r}."
