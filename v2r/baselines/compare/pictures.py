"""The pictures of two checkpoints, as a person is shown them."""

from v2r.baselines.compare import pixels
from v2r.baselines.recording import Checkpoint, Store
from v2r.specs.evidence import Shots


def shots_of(store: Store, expected: Checkpoint, actual: Checkpoint, *, diff: bool) -> Shots:
    """Where the scrollers' content differs, it is set below each page."""
    both = (expected, actual)
    vue, react = (store.path(each.picture) for each in both)
    if diff and expected.scrolled != actual.scrolled:
        top = scrolled_top(store, expected, actual)
        vue, react = (
            store.path(store.add_picture(pixels.stacked(page, store.path(each.scrolled), top)))
            if each.scrolled
            else page
            for page, each in zip((vue, react), both, strict=True)
        )
    marked = store.path(store.add_picture(pixels.diff_picture(vue, react))) if diff else None
    return Shots(vue=vue, react=react, diff=marked)


def scrolled_top(store: Store, expected: Checkpoint, actual: Checkpoint) -> int:
    """Where the scrollers' content begins in those pictures."""
    return max(pixels.size(store.path(each.picture))[1] for each in (expected, actual))
