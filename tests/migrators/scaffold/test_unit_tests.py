"""Which unit tests move to Vitest, and what is said of those that cannot."""

import json

import pytest

from tests.environments.repositories import write
from v2r.migrators.project import load_app
from v2r.migrators.project.layout import output_path
from v2r.migrators.scaffold import scaffold_app
from v2r.migrators.unit_tests import subjects_of
from v2r.specs.translation import FileResult

TEST = "tests/shed.spec.js"
APP = {
    "package.json": {
        "dependencies": {"vue": "2.7.16", "axios": "1.7.0"},
        "devDependencies": {"@vue/cli-service": "5.0.8", "jest": "29.7.0", "sinon": "17.0.1"},
    },
    "src/main.js": "import Shed from './Shed.vue'",
    "src/price.js": "export const price = 3",
    "src/Tool.vue": "<template><p>Spade</p></template>",
    "src/Back.vue": "<template><router-link to='/'>Back</router-link></template>",
    "src/Shed.vue": "<template><tool/></template><script>import Tool from './Tool.vue'</script>",
}
HEAD = """\
import { mount, shallowMount } from '@vue/test-utils'
import Tool from '@/Tool.vue'; import Shed from '@/Shed.vue'; import Back from '@/Back.vue'
it('stays', () => { expect(shallowMount(Tool).text()).toBe('Spade') })
"""


def scaffold(folder, files):
    write(folder, APP | files)
    project = load_app(folder)
    results = {
        source: FileResult(source=source, output=output_path(source, project), files={})
        for source in project.sources
    }
    return scaffold_app(project, results)


def notes(app):
    return [str(each) for each in app.diagnostics if each.code.startswith("test-")]


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("expect(mount(Tool).vm.count).toBe(1)", "`vm`"),
        ("mount(Tool).setData({ count: 1 })", "`setData()`"),
        ("mount(Tool, { mocks: { ...shared } })", "computed `mocks`"),
        ("mount(Tool, { slots: { default: '<b v-if=\"a\" />' } })", "`slots` that are more"),
        ("mount(Tool, { stubs: { a: { render() {} } } })", "`stubs` that are more"),
        ("mount(Tool, { ...shared })", "...shared"),
        ("mount(Tool, options)", "computed options"),
        ("mount({ render: (h) => h('p') })", "something other than a component"),
        ("mount(Back)", "plugins"),
        ("mount(Shed).find(Tool)", "that is no stub"),
        ("mount(Shed).find({ ref: 'tool' })", "by its ref"),
        ("expect(mount(Tool).emitted()).toEqual({})", "without naming them"),
        ("expect(Tool.data()).toEqual({})", "Tool as Vue options"),
        ("expect(1).toMatchSnapshot()", "snapshot"),
        ("jest.requireActual('axios')", "`jest.requireActual`"),
    ],
)
def test_a_test_that_would_lose_its_meaning_is_left_to_do(tmp_path, body, reason):
    app = scaffold(tmp_path, {TEST: f"{HEAD}it('goes', () => {{\n{body}\n}})"})
    [note] = notes(app)
    assert note.startswith(f"{TEST}:5: The test 'goes' is left to do") and reason in note
    assert "it.todo('goes'" in app.files[TEST] and "it('stays'" in app.files[TEST]
    assert "Tool, {" not in app.files[TEST] and "@vue/test-utils" not in app.files[TEST]


@pytest.mark.parametrize(
    ("files", "line", "reason"),
    [
        ({TEST: HEAD + "import ElementUI from 'element-ui'"}, 4, "needs element-ui"),
        ({TEST: HEAD + "jest.mock('vue')"}, 4, "mocks vue"),
        ({TEST: HEAD + "it('open', () => { one two })"}, 4, "syntax error"),
        ({TEST: HEAD + "const one = mount(Tool)\nit('a', () => one.setData({}))"}, 5, "setData"),
        ({TEST: "it('a', () => expect(1).toMatchSnapshot())"}, 1, "snapshot"),
        ({TEST: HEAD + "import './gone'"}, 4, "No file found for ./gone"),
        ({TEST: HEAD + "import './aid'", "tests/aid.js": "\nimport 'vant'"}, 1, "tests/aid.js:2"),
    ],
)
def test_a_file_that_cannot_move_is_listed_and_blocks_nothing(tmp_path, files, line, reason):
    app = scaffold(tmp_path, files)
    [note] = notes(app)
    assert note.startswith(f"{TEST}:{line}: The tests of this file") and reason in note
    assert not [each for each in app.diagnostics if each.severity == "error"]
    assert TEST not in app.files and "vitest" not in app.files["package.json"]


def test_helpers_mocks_and_packages_come_along_and_browser_tests_do_not(tmp_path):
    files = {
        "src/__tests__/价 格.js": "\ufeffimport './aid'\r\ntest('price', () => {})\r\n",
        "src/__tests__/aid.js": "import 'sinon'; import '../price'; import '../../data/rows.json'",
        "data/rows.json": "[]",
        "__mocks__/axios.js": "export default { get: jest.fn() }",
        "tests/e2e/home.spec.js": "it('opens', () => cy.visit('/'))",
    }
    app = scaffold(tmp_path, files)
    assert "vi.mock('axios')" in app.files["src/__tests__/价 格.test.js"]
    assert "vi.fn()" in app.files["__mocks__/axios.js"]
    assert {"src/__tests__/aid.js", "data/rows.json"} <= app.files.keys()
    assert not notes(app) and "tests/e2e/home.spec.js" not in app.files
    manifest = json.loads(app.files["package.json"])
    assert manifest["devDependencies"]["sinon"] == "17.0.1"
    assert "sinon" not in manifest["dependencies"]
    assert subjects_of("src/__tests__/价 格.js", load_app(tmp_path)) == ["src/price.js"]
