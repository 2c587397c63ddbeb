"""The commands that need no flow."""

import re
from pathlib import Path

import pytest

from tests.driving import User, example, write
from v2r.specs.spec import Spec
from v2r.specs.spec_file import known_keys, parse_spec

HELLO = "<template><p>Hi {{ name }}</p></template><script>export default {props: ['name']}</script>"


@pytest.fixture
def user(tmp_path):
    return User(tmp_path / "home")


def test_doctor(user):
    result = user.run("doctor")
    assert result.returncode == 0
    assert re.search(r"ok +browser", result.stdout)


def test_init_prints_a_spec_that_is_valid_as_it_is_and_with_every_key_on(user, tmp_path):
    text = user.run("init", example(tmp_path / "app")).stdout
    assert parse_spec(text.encode(), "init", from_repository=True) == Spec()
    assert [key for key in known_keys() if f"{key[-1]}:" not in text] == []
    switched_on = re.sub(r"(?m)^( *)# ([a-z_]+:)", r"\1\2", text)
    spec = parse_spec(switched_on.encode(), "init", from_repository=True)
    assert spec.environment.build == "npm run build"


def test_a_terminal_without_unicode_gets_escapes(user, tmp_path):
    text = user.run("init", example(tmp_path / "工具"), PYTHONIOENCODING="ascii").stdout
    spec = parse_spec(text.replace("# goal", "goal").encode(), "init", from_repository=True)
    assert spec.goal == "Move 工具 to React"


def test_plan_reads_the_commit_and_says_what_it_leaves_out(user, tmp_path):
    app = write(example(tmp_path / "app"), {"src/router.js": "unfinished ("})
    plan = user.json("plan", app)
    assert {page["route"]: page["files"] for page in plan["pages"]} == {
        "/": ["src/pages/Catalogue.vue"],
        "/tools/:id": ["src/pages/ToolDetail.vue"],
        "/loans": ["src/pages/Loans.vue"],
    }
    assert ["src/components/ToolCard.vue"] in [unit["files"] for unit in plan["shared"]]
    result = user.run("plan", app.as_uri())
    assert "/tools/:id" in result.stdout
    assert "left out: src/router.js" in user.run("plan", app).stderr


def test_convert_goes_on_after_a_broken_file(user, tmp_path):
    source = write(tmp_path / "我的 app", {"Hello.vue": HELLO, "Bad.vue": "<script>\n{{(</script>"})
    document = user.json("convert", source, "--out", "out", status=1, cwd=tmp_path)
    bad, hello = sorted(document["files"], key=lambda file: file["source"])
    assert (bad["shape"], bad["diagnostics"][0]["severity"]) == (None, "error")
    assert (hello["output"], hello["diagnostics"]) == (str(tmp_path / "out/Hello.jsx"), [])
    assert "<p>" in Path(hello["output"]).read_text()


def test_convert_takes_one_file_of_an_app(user, tmp_path):
    card = example(tmp_path / "app") / "src/components/ToolCard.vue"
    [file] = user.json("convert", card, "--out", tmp_path / "out")["files"]
    assert (file["source"], file["output"]) == (str(card), str(tmp_path / "out/ToolCard.jsx"))


def test_convert_explains_each_home_and_obstacle(user, tmp_path):
    component = """<template><p @click="grow">{{ size }} {{ rows }}</p></template>
<script>
export default {
  data: () => ({ size: 1, rows: [1] }),
  methods: { grow() { this.size = 2
    this.rows[0] = 2 } },
}
</script>"""
    source = write(tmp_path / "src", {"Grow.vue": component})
    [file] = user.json("convert", "--explain", source / "Grow.vue")["files"]
    assert (file["shape"], file["homes"]["size"]) == ("hooks", "React state")
    assert file["homes"]["rows"] == "a field of the observable"
    assert [(each["code"], each["line"]) for each in file["obstacles"]] == [("changed-in-place", 6)]
    assert "either --out or --explain" in user.refusal("convert", source)
    assert [path.name for path in source.iterdir()] == ["Grow.vue"]


def test_convert_never_writes_over_its_input(user, tmp_path):
    source = write(tmp_path / "src", {"Hello.vue": HELLO, "sum.js": "export const a = 1"})
    assert "sum.js" in user.refusal("convert", source, "--out", source)
    assert sorted(path.name for path in source.iterdir()) == ["Hello.vue", "sum.js"]


def test_compare_finds_what_only_a_step_shows(user, tmp_path):
    def site(name, answer):
        button = f"<button onclick=\"this.textContent = '{answer}'\">Ask</button>"
        pages = {"index.html": f"<h1>Oracle</h1>{button}", "about.html": "<h1>About us</h1>"}
        return write(tmp_path / name, pages)

    write(tmp_path, {"steps.json": '{"/": [{"click": "button"}], "/about.html": []}'})
    arguments = (site("a", "Yes"), site("b", "No"), "--scenarios", tmp_path / "steps.json")
    document = user.json("compare", *arguments, status=1)
    statuses = {page["url"]: page["status"] for page in document["pages"]}
    assert statuses == {"/": "needs_review", "/about.html": "verified"}
    assert "Yes" in Path(document["report"]).read_text()
