import os

import pytest

from tests.migrators.agent.rig import Rig


@pytest.fixture
def rig(tmp_path, monkeypatch):
    for name in [each for each in os.environ if each.startswith("ANTHROPIC_")]:
        monkeypatch.delenv(name)
    return Rig(tmp_path, monkeypatch)
