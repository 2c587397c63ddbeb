"""Files in GBK: their bytes survive, or a diagnostic names them."""

from tests.driving import User, tiny
from v2r.flows.migration.units.coder import Choices, Coder
from v2r.migrators.project import load_app
from v2r.specs.spec import Scope

IN_GBK = {
    "src/pages/Fares.vue": "<template>\n  <h1>票价</h1>\n</template>\n",
    "src/words.js": "export default {\n\n  title: '渡轮' }\n",
    "src/base.css": "/* 样式 */\n",
    "public/notice.txt": "通知\n",
}


def app_in_gbk(folder):
    app = tiny(folder, {"public/notice.txt": "", "src/marked.js": "export default '\ufffd'\n"})
    for path, text in IN_GBK.items():
        (app / path).write_bytes(text.encode("gbk"))
    return app


def test_each_file_whose_text_is_read_is_named_and_the_others_are_copied(tmp_path):
    draft = Coder(load_app(app_in_gbk(tmp_path / "app")), None, Scope()).write(Choices())
    named = {(each.file, each.line) for each in draft.diagnostics if each.code == "not-utf-8"}
    assert named == {("src/pages/Fares.vue", 2), ("src/words.js", 3), ("src/base.css", 1)}
    assert draft.files["public/notice.txt"] == "通知\n".encode("gbk")


def test_convert_names_the_file(tmp_path):
    file = app_in_gbk(tmp_path / "app") / "src/pages/Fares.vue"
    result = User(tmp_path / "home").run("convert", file, "--out", tmp_path / "out")
    assert "Fares.vue:2: This file is not UTF-8" in result.stdout + result.stderr
