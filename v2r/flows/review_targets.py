"""What a name stands for in a review command, and whether the terminal has shown it as it is."""

from dataclasses import dataclass
from textwrap import indent

from v2r.flows.runs import find_page, records
from v2r.reports.review.decisions import state_of
from v2r.reports.review.queue import Item, item_for_page, review_queue
from v2r.reports.wording import routes_of
from v2r.specs.errors import V2RError
from v2r.specs.run import PageResult, Run, short_hash


@dataclass(frozen=True)
class Target:
    """An item of the queue, or a whole page."""

    name: str
    """Under which the terminal's last view of it is kept."""
    pages: list[PageResult]
    item: Item | None
    """What is open."""
    is_page: bool

    @property
    def title(self) -> str:
        return routes_of(self.pages)

    @property
    def states(self) -> list[str]:
        """A decision on pages that cannot take one is refused with the reason."""
        of_item = self.item.states if self.item and not self.is_page else []
        return of_item or [*map(state_of, self.pages)]

    @property
    def view(self) -> str:
        if self.is_page or not self.item:
            return _view_of_page(self.pages[0])
        return short_hash(self.item.states)

    def open_item(self) -> Item:
        if not self.item:
            cause = f"{self.title} is {self.pages[0].status}, and not in the queue."
            raise V2RError(cause, "`v2r report` shows it.")
        return self.item

    def __str__(self) -> str:
        words = [text for each in (self.item.shown if self.item else []) for text in each.words]
        last = {str(each): None for page in self.pages for each in page.decisions[-1:]}
        return indent("\n".join([*words, *last]), "  ")


def find_target(run: Run, name: str) -> Target:
    items = [item for item in review_queue(run) if name in (item.id, item.file)]
    if items[1:]:
        listed = "\n".join(f"{item.id}: {item.cause}" for item in items)
        raise V2RError(f"{name} names {len(items)} items:\n{listed}", "Name one by its id.")
    if items:
        return _of_item(items[0], name)
    page = find_page(run, name)
    return Target(page.id, [page], item_for_page(run, page), is_page=True)


def note_as_shown(run: Run, targets: list[Target]) -> list[Target]:
    """Returns those that the terminal last showed with other findings or decisions."""
    now = {target.name: target.view for target in targets}
    items = [each.item for each in targets if each.item and not each.is_page]
    before = records().shown(run.source, _views(items) | now)
    return [each for each in targets if before.get(each.name) not in (None, each.view)]


def note_items_as_shown(run: Run, items: list[Item]) -> None:
    records().shown(run.source, _views(items))


def forget_shown(run: Run, targets: list[Target]) -> None:
    """A file keeps its entry: once its item is decided, it may name one that nobody has seen."""
    by_id = (e.name for e in targets if e.is_page or (e.item and e.name == f"item {e.item.id}"))
    records().shown(run.source, dict.fromkeys(by_id))


def _of_item(item: Item, name: str) -> Target:
    return Target(f"item {name}", item.pages, item, is_page=False)


def _views(items: list[Item]) -> dict[str, str]:
    """A page counts as shown only by an item that has all that is open on it."""
    named = (_of_item(item, name) for item in items for name in (item.id, item.file) if name)
    return {
        **{page.id: "" for item in items for page in item.others},
        **{page.id: _view_of_page(page) for item in items for page in item.covered},
        **{target.name: target.view for target in named},
    }


def _view_of_page(page: PageResult) -> str:
    return f"{sorted(page.findings)} {len(page.decisions)}"
