"""Reading a team's own kit."""

import pytest

from tests.environments.repositories import write
from v2r.migrators.kits import find_kits
from v2r.specs.errors import V2RError

KIT = {
    "my kit/kit.toml": 'package = "vue-pebbles"\n',
    "my kit/chip/family.toml": '[tags.p-chip]\ncomponent = "Chip"\nprops = "tone size"\n',
    "my kit/chip/Chip.jsx": "",
}


def test_files_with_a_byte_order_mark_and_windows_line_ends(tmp_path):
    write(tmp_path, {path: "\ufeff" + text.replace("\n", "\r\n") for path, text in KIT.items()})
    [kit] = find_kits(["my kit/"], tmp_path).available
    assert kit.tags["p-chip"].props == ("tone", "size")


@pytest.mark.parametrize(
    ("names", "files", "cause"),
    [
        (["elemnt"], {}, "No kit elemnt"),
        (["../outside"], {"../outside/kit.toml": 'package = "x"'}, "No kit ../outside"),
        (["my kit"], {"my kit/kit.toml": "package ="}, "my kit/kit.toml: Invalid value"),
        (["my kit"], {"my kit/kit.toml": "prefix = 'p-'"}, "kit.toml: package: Field required"),
        (["my kit"], {"my kit/chip/family.toml": "tag = 1\n[tags]"}, "chip/family.toml: tag:"),
        (["my kit"], {"my kit/x/family.toml": "tags.p-x.component = 'X'"}, "has no x/X.tsx"),
        (["my kit", "element"], {"my kit/kit.toml": 'package = "element-ui"'}, "Two kits"),
    ],
)
def test_a_faulty_kit_is_refused_with_its_cause(tmp_path, names, files, cause):
    write(tmp_path / "app", KIT | files)
    with pytest.raises(V2RError) as refusal:
        find_kits(names, tmp_path / "app")
    assert cause in refusal.value.cause
