"""A CDN's copy of an npm package comes from the registry. Without a stylesheet, markup counts."""

import pytest

from tests.baselines.sites import Bench, changed, page
from tests.environments.registries import Registry, handler_for
from v2r.baselines.network.cdn import copy_at
from v2r.environments.serving.servers import serving
from v2r.specs.evidence import Target
from v2r.specs.spec import Network

BODY = '<p class="note wide" title="Hint"><span>Mind the step</span></p>'
CSS = '@import "more.css"; .wide { letter-spacing: 2px }'


def linking(url: str, integrity: str = "") -> str:
    link = f"rel: 'stylesheet', href: '{url}', integrity: '{integrity}', crossOrigin: ''"
    add = f"document.head.append(Object.assign(document.createElement('link'), {{ {link} }}));\n"
    return add + page(BODY)


@pytest.fixture(scope="module")
def registry(tmp_path_factory):
    registry = Registry()
    with serving(handler_for(registry)) as registry.url, pytest.MonkeyPatch.context() as patch:
        files = {"dist/css/bootstrap.css": CSS, "dist/css/more.css": ".note { color: green }"}
        registry.publish("bootstrap", "4.1.3", more=files, scripts={"prepack": "exit 1"})
        patch.setenv("npm_config_registry", registry.url)
        patch.setenv("npm_config_cache", str(tmp_path_factory.mktemp("npm")))
        patch.setenv("V2R_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield registry


@pytest.mark.usefixtures("registry")
@pytest.mark.parametrize(
    "url",
    [
        "https://stackpath.bootstrapcdn.com/bootstrap/4.1.3/css/bootstrap.min.css",
        "https://unpkg.com/bootstrap@4/dist/css/bootstrap.css",
    ],
)
def test_the_page_is_compared_with_its_styles(bench, url):
    code = linking(url)
    verdict = bench.verify(code, changed(code, "note wide", "wide"))
    assert verdict.difference.styles["color"] == ("rgb(0, 128, 0)", "rgb(0, 0, 0)")
    assert (verdict.blocked, verdict.notes) == ([], [])
    assert url in verdict.scenarios[0].cdn_files


@pytest.mark.usefixtures("registry")
@pytest.mark.parametrize(
    ("url", "integrity", "denied"),
    [
        ("https://unpkg.com/bootstrap@9.9.9/dist/css/bootstrap.css", "", []),
        ("https://unpkg.com/bootstrap@4.1.3/dist/css/bootstrap.css", "", ["unpkg.com"]),
        ("https://unpkg.com/bootstrap@4.1.3/dist/css/bootstrap.css", f"sha256-{'A' * 43}=", []),
        ("/static/theme.css", "", []),
    ],
)
def test_a_stylesheet_that_stays_missing_is_named(bench, url, integrity, denied):
    verdict = bench.verify(linking(url, integrity), network=Network(deny=denied))
    assert verdict.status == "verified"
    assert any(f"The stylesheet {url} is missing" in note for note in verdict.notes)


def test_a_built_stylesheet_that_imports_blocked_fonts_is_not_missing(bench):
    for side in ("vue", "other"):
        sheet = bench.site(side, "") / f"{side}.css"
        sheet.write_text('@import "https://fonts.googleapis.com/css?family=Lato"; p { color: red }')
    verdict = bench.verify(linking("/vue.css"), linking("/other.css"))
    assert (verdict.status, verdict.notes) == ("verified", [])


UNSTYLED = linking("https://styles.shed.test/main.css")


@pytest.fixture(scope="module")
def verify_unstyled(tmp_path_factory):
    bench = Bench(tmp_path_factory.mktemp("unstyled"))
    with bench.verifier(UNSTYLED) as verifier:
        yield lambda code: verifier.verify(Target(urls=["/#/"]), bench.site("other", code))


@pytest.mark.parametrize(
    ("old", "new", "aspect"),
    [
        ("note wide", "note", "markup"),
        ("span", "label", "markup"),
        ("<span>", '<span data-size="2">', "markup"),
        ("main.css", "other.css", "missing stylesheets"),
        ('class="note wide"', 'data-v-1a2b3c4d class="wide  note"', None),
    ],
)
def test_without_it_tags_classes_and_attributes_must_be_equal(verify_unstyled, old, new, aspect):
    found = verify_unstyled(changed(UNSTYLED, old, new)).difference
    assert (found and found.aspect) == aspect


NUMBERED = changed(
    UNSTYLED,
    "<span>",
    """<label :for="_uid + '-a'"></label><i :id="_uid + '-a'"></i><b id="berth-70"></b><span>""",
)
MORE_COMPONENTS = "for (let made = 0; made < 12; made++) new Vue();"


@pytest.mark.parametrize(
    ("old", "new", "aspect"),
    [
        ("<span>", "<span>", None),
        ("berth-70", "berth-71", "markup"),
        (':id="_uid', ':id="1 + _uid', "markup"),
        ("'-a'", "'-b'", "markup"),
    ],
)
def test_an_id_may_hold_another_count_of_components(bench, old, new, aspect):
    found = bench.verify(NUMBERED, MORE_COMPONENTS + changed(NUMBERED, old, new)).difference
    assert (found and found.aspect) == aspect


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("cdn.jsdelivr.net/npm/@mdi/font@5.x/css/a.min.css?v=1", "@mdi/font 5.x css/a.min.css"),
        ("unpkg.com/element-ui/lib/index.js", "element-ui latest lib/index.js"),
        ("unpkg.com/vue@%5E2.6", "vue ^2.6"),
        ("cdnjs.cloudflare.com/ajax/libs/normalize/8.0.1/a.css", "normalize.css 8.0.1 a.css"),
        ("cdn.bootcdn.net/ajax/libs/element-ui/2.15.1/a.js", "element-ui 2.15.1 lib/a.js"),
        ("cdn.staticfile.org/twitter-bootstrap/3.3.7/css/a.css", "bootstrap 3.3.7 dist/css/a.css"),
        ("maxcdn.bootstrapcdn.com/font-awesome/4.7.0/css/a.css", "font-awesome 4.7.0 css/a.css"),
        (
            "cdn.bootcss.com/font-awesome/5.8.1/css/all.css",
            "@fortawesome/fontawesome-free 5.8.1 css/all.css",
        ),
        ("code.jquery.com/jquery-3.3.1.slim.min.js", "jquery 3.3.1 dist/jquery.slim.min.js"),
        ("cdnjs.cloudflare.com/ajax/libs/unheard-of/1.0.0/a.js", None),
        ("cdn.jsdelivr.net/gh/someone/theme@1/a.css", None),
        ("unpkg.com.shed.test/vue@2/a.js", None),
        ("unpkg.com/vue@github:someone/a.js", None),
        ("unpkg.com/vue@../a.js", None),
        ("unpkg.com/--registry/a.js", None),
    ],
)
def test_only_a_sound_mapping_is_made(url, expected):
    copy = copy_at(f"https://{url}")
    assert (copy and " ".join([copy.package, copy.version, *copy.files[:1]])) == expected
