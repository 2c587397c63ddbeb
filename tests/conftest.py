"""How the tests are shared among workers, with `--dist loadgroup`."""

import pytest

_SHARES = 6
# These have the longest files. One that began last would keep the other workers waiting.
_FIRST = ("tests/flows/", "tests/cli/")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """A file's tests stay on one worker, so that each costly fixture is built once.

    Those marked `spread` need no such fixture. They come last, in small shares that fill the gaps.
    """
    items.sort(key=lambda item: (_is_spread(item), not item.nodeid.startswith(_FIRST)))
    for index, item in enumerate(items):
        share = index % _SHARES if _is_spread(item) else 0
        item.add_marker(pytest.mark.xdist_group(f"{item.nodeid.partition('::')[0]}-{share}"))


def _is_spread(item: pytest.Item) -> bool:
    return item.get_closest_marker("spread") is not None
