"""How the tests are shared among workers, with `--dist loadgroup`."""

import pytest

_SHARES = 4


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """A file's tests stay on one worker, so that each costly fixture is built once.

    Those marked `spread` need no such fixture, and are dealt out in a few shares.
    """
    for index, item in enumerate(items):
        share = index % _SHARES if item.get_closest_marker("spread") else 0
        item.add_marker(pytest.mark.xdist_group(f"{item.nodeid.partition('::')[0]}-{share}"))
