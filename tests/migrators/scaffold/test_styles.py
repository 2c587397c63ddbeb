from pathlib import Path

import pytest

from tests.migrators.project.apps import app
from v2r.migrators.css.style_blocks import StyleBlock, port_styles
from v2r.migrators.css.stylesheets import port_stylesheet


def test_each_block_gets_a_file_that_is_not_taken(tmp_path: Path) -> None:
    project = app(tmp_path, {"src/Card.vue": "styles", "src/card.scss": "", "src/extra.css": ""})
    blocks = [
        StyleBlock("a {}", "scss"),
        StyleBlock("b {}", scoped=True),
        StyleBlock("@import './extra.css';\ni {}", scoped=True),
        StyleBlock("", src="./extra.css"),
        StyleBlock("u {}", module=True),
        StyleBlock("  \n"),
    ]
    ported = port_styles(blocks, "src/Card.vue", project, taken={"styles"})
    assert ported.imports == [
        ("./Card.2.scss", ""),
        ("./Card.scoped.css", ""),
        ("./extra.css", ""),
        ("./Card.scoped.2.css", ""),
        ("./extra.css", ""),
        ("./Card.module.css", "ownStyles"),
    ]
    assert ported.files["src/Card.scoped.2.css"] == "i {}\n"
    assert ported.modules == {"$style": "ownStyles"}


def test_bound_values_become_variables(tmp_path: Path) -> None:
    css = "p { top: v-bind('at(1) + \"px\"'); color: v-bind(tint) /* v-bind(old) */ }"
    ported = port_styles([StyleBlock(css)], "src/Card.vue", app(tmp_path, {}))
    top, colour = ported.variables
    assert [*ported.variables.values()] == ['at(1) + "px"', "tint"]
    assert ported.files["src/Card.css"].startswith(f"p {{ top: var({top}); color: var({colour})")


def test_faults_name_their_line(tmp_path: Path) -> None:
    blocks = [StyleBlock("", "sugarss", line=4), StyleBlock("", src="./gone.css", line=9)]
    found = port_styles(blocks, "src/Card.vue", app(tmp_path, {})).diagnostics
    assert [(each.code, each.line) for each in found] == [
        ("style-language", 4),
        ("missing-file", 9),
    ]


@pytest.mark.parametrize(
    ("css", "expected"),
    [
        ("@import '~@/styles/Parts/Mixins';", "@import '@/styles/parts/mixins';"),
        ("$fonts: '~kit/fonts'; a ~ b {}", "$fonts: 'kit/fonts'; a ~ b {}"),
        (".a >>> .b, .a>>>.b {}", ".a ::v-deep .b, .a::v-deep .b {}"),
        (".a {\n  /deep/ .b {} }", ".a {\n  ::v-deep .b {} }"),
        (".a/deep/.b {}", ".a ::v-deep .b {}"),
        ("a { b: url(../img/dot.png?v=1) }", "a { b: url(../../img/dot.png?v=1) }"),
        ("a { b: url('../../IMG/Dot.png') }", "a { b: url('../../img/dot.png') }"),
        ("a { b: url(x/deep/y.png), url(//a.test/img/dot.png), url($dot) }", None),
        ("""a::after { content: " >>> " attr(b) '~5 km' }""", None),
        ("a::after\n  content '~5 /deep/ km'", None),
        ("a[href^='~b'] >>> i {}", "a[href^='~b'] ::v-deep i {}"),
        ("a { content: url(~kit/b.png) }", "a { content: url(kit/b.png) }"),
    ],
)
def test_stylesheets_are_ported(tmp_path: Path, css: str, expected: str | None) -> None:
    project = app(tmp_path, {"src/img/dot.png": "", "src/styles/parts/_mixins.scss": ""})
    assert port_stylesheet(css, "src/styles/parts/_card.scss", project) == (expected or css)


@pytest.mark.parametrize("start", ["", "./", "../", "../../", "/"])
def test_a_path_through_node_modules_is_found_from_wherever_it_was_meant(tmp_path, start):
    css = f"@import '{start}node_modules/grid/parts';"
    ported = port_stylesheet(css, "src/styles/all.scss", app(tmp_path, {}))
    assert ported == "@import '../../node_modules/grid/parts';"
