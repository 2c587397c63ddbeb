from datetime import timedelta

import pytest

from v2r.specs.errors import V2RError
from v2r.specs.globs import matches_any
from v2r.specs.spec import Spec
from v2r.specs.spec_file import load_spec, parse_spec

FULL = """\
goal: 订单 to React
risk: low
scope:
  routes: ["/orders/**"]
  allowed_paths: ["src/**"]
  forbidden_paths: ["**/.env*"]
environment:
  ref: main
  node: 14
  install: npm ci
  build: npm run build:stage
  network:
    allow: [api.example.com]
    never: ["GET /api/delete*"]
  resources: {command_timeout: 10m, task_deadline: 4h}
acceptance:
  viewports: [1280x800, 390x844]
  explore: 0
  min_coverage: 1
  urls: {"/orders/:id": ["/orders/42"]}
  commands: [npm run typecheck]
runtime: {coder: compiler, max_retries: 1}
"""


def parse(text, from_repository=False):
    data = text if isinstance(text, bytes) else text.encode()
    return parse_spec(data, "v2r.yaml", from_repository=from_repository)


def refusal(text, **options):
    with pytest.raises(V2RError) as error:
        parse(text, **options)
    assert error.value.cure
    return error.value.cause


def test_values_are_read_and_survive_being_stored():
    spec = parse(FULL)
    assert spec.environment.node == "14"
    assert spec.environment.resources.task_deadline == timedelta(hours=4)
    assert spec.acceptance.viewports == [(1280, 800), (390, 844)]
    assert Spec.model_validate_json(spec.model_dump_json()) == spec


@pytest.mark.parametrize("text", ["", "# nothing\n", "---\n", "scope:\n  # routes: []\ngoal:\n"])
def test_an_empty_spec_means_the_defaults(text):
    assert parse(text) == Spec()


@pytest.mark.parametrize(
    "saved",
    [
        FULL.encode("utf-8-sig"),
        FULL.encode("utf-16"),
        FULL.replace("\n", "\r\n").encode(),
        FULL.replace("explore: 0", 'explore: "0"'),
    ],
    ids=["bom", "utf-16", "crlf", "quoted-number"],
)
def test_the_way_a_file_was_saved_changes_nothing(saved):
    assert parse(saved) == parse(FULL)


@pytest.mark.parametrize(
    ("text", "line", "nearest"),
    [
        ("goal: x\nscoep: {}", 2, "scope"),
        ("\n\nacceptance:\n  explore: 1\n  viewport: []", 5, "acceptance.viewports"),
        ("environment:\n  network:\n    Deny: []", 3, "environment.network.deny"),
        ("node: '14'", 1, "environment.node"),
    ],
)
def test_an_unknown_key_names_its_line_and_the_nearest_key(text, line, nearest):
    cause = refusal(text)
    assert cause.startswith(f"v2r.yaml:{line}: unknown key")
    assert cause.endswith(f"`{nearest}`.")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "acceptance:\n  viewports:\n  - 800x600\n  - wide",
            ":4: `acceptance.viewports` should be W",
        ),
        ("acceptance: {min_coverage: 50}", "less than or equal to 1"),
        ("acceptance: {explore: yes}", "should be a valid integer"),
        (
            "acceptance:\n  urls:\n    /a/:id: [a/1]",
            ":3: `acceptance.urls./a/:id` should start with /",
        ),
        ("environment:\n  node: 14.20", ":2: `environment.node` should be in quotes"),
        ("environment: {resources: {command_timeout: 10}}", "time with its unit"),
        ("scope:\n  routes: /a", ":2: `scope.routes` should be a list"),
        ("- a", "the spec should hold `key: value` lines"),
        ("goal: a\ngoal: b", ":2: `goal` is already set on line 1"),
        ("scope:\n\troutes: []", ":2: not valid YAML"),
        ("goal: !!python/name:os.getcwd", ":1: not valid YAML"),
        ("goal: caf\xe9".encode("latin-1"), "not valid YAML"),
        ("goal: &a [*a, *a]", "nested too deeply"),
        ("[" * 5000, "not valid YAML"),
        ("#" * 300_000, "larger than 256 KiB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_wrong_value_is_explained(text, expected):
    assert expected in refusal(text)


@pytest.mark.parametrize(
    ("governance", "nearest"),
    [
        ("policy: {files: {alow: [x]}}", "policy.files.allow"),
        ("mcp: {a: {comand: [x]}}", "mcp.a.command"),
        ("hooks: [{when: before, cmd: x}]", "hooks.0.command"),
    ],
)
def test_the_nearest_key_is_found_inside_options_mappings_and_lists(governance, nearest):
    assert f"is `governance.{nearest}`" in refusal(f"governance: {{{governance}}}")


def test_every_mistake_is_listed_in_order():
    lines = refusal("scope: {route: []}\ngaol: x\nrisk: medium").splitlines()
    assert [line.split(":")[1] for line in lines] == ["1", "2", "3"]


@pytest.mark.parametrize(
    "text",
    [
        "governance: {tenant: a}",
        "runtime: {coder: claude}",
        "runtime: {roles: {coder: {model: other}}}",
        "runtime: {guidance: notes}",
        "environment: {network: {backends: {/api: 'http://localhost:1'}}}",
        "environment: {<<: {network: {allow: [example.com]}}}",
        "environment: {network: {build: yes}}",
        "acceptance: {personas: {admin: {cookies: {token: '${HOME}'}}}}",
        "acceptance: {personas: {admin: {login: {url: /, steps: [{fill: [a, '${HOME}']}]}}}}",
        f"acceptance: {{personas: {{admin: {{recording: {'a' * 24}}}}}}}",
    ],
)
def test_some_keys_are_the_operators_alone(text):
    assert parse(text) != Spec()
    assert refusal(text, from_repository=True).endswith("Pass the file with --spec.")


@pytest.mark.parametrize(
    ("persona", "expected"),
    [
        ("anonymous: {}", "other than anonymous"),
        ("admin: {cookie: {a: hunter22}}", "key is `acceptance.personas.admin.cookies`"),
        ("admin: {cookies: a=hunter22}", "`acceptance.personas.admin.cookies` should be"),
        ("admin: {login: {steps: [{click: a}]}}", "login.url` is missing"),
        ("admin: {login: {url: /, steps: [{fill: hunter22}]}}", 'fill takes ["SELECTOR", "TEXT"]'),
    ],
)
def test_a_mistake_in_a_persona_is_explained_without_its_secret(persona, expected):
    message = refusal(f"acceptance: {{personas: {{{persona}}}}}")
    assert expected in message
    assert "hunter22" not in message


def test_a_repository_cannot_widen_its_own_network():
    text = "environment:\n  network:\n    allow: [example.com]"
    assert ":3:" in refusal(text, from_repository=True)
    assert "--spec" in refusal(text, from_repository=True)
    assert parse(text).environment.network.allow == ["example.com"]
    assert parse(text.replace("allow", "deny"), from_repository=True).environment.network.deny


def test_a_repository_cannot_name_a_webhook():
    text = "notify: {webhook: 'https://chat.example.com/hook'}"
    assert "--spec" in refusal(text, from_repository=True)
    assert parse(text).notify.webhook == "https://chat.example.com/hook"
    assert "should be a URL" in refusal(text.replace("https", "file"))


def test_a_missing_spec_is_named(tmp_path):
    with pytest.raises(V2RError, match=r"absent\.yaml: No such file"):
        load_spec(tmp_path / "absent.yaml")


@pytest.mark.parametrize(
    ("glob", "matching", "other"),
    [
        ("/orders/**", ["/orders", "/orders/:id/edit"], ["/orders-old", "/"]),
        ("/orders/*", ["/orders/:id"], ["/orders", "/orders/:id/edit"]),
        ("/", ["/"], ["/a"]),
        ("/**", ["/", "/a/b", "/*"], []),
        ("/a/:id(\\d+)", ["/a/:id(\\d+)"], ["/a/:id1"]),
        ("**/.env*", [".env", "a/b/.env.local"], ["src/env.js"]),
    ],
)
def test_globs(glob, matching, other):
    assert [path for path in matching + other if matches_any([glob], path)] == matching
