// Search, focus, keys and source lines. These are classic scripts: modules do not load from file: URLs.
// The review app replaces <main> after an action, so listeners sit on the window.
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const one = (selector) => document.querySelector(selector);
const RELOAD_MS = 30_000;

function on(type, selector, act) {
  const listener = (event) => {
    const element = event.target.closest?.(selector);
    if (element) act(element, event);
  };
  addEventListener(type, listener, { capture: true });
}

function whenShown(setUp) {
  addEventListener('v2r:shown', setUp);
  setUp();
}

const listed = (text = '') => text.split(' ').filter(Boolean);

/** The rows that go with the one in focus, or null if none is. */
function inFocus() {
  const row = one('[data-focus][aria-pressed=true]')?.closest('li');
  if (!row) return null;
  const leading = all('#units > li').filter((unit) => listed(unit.dataset.leadsTo).includes(row.id));
  return new Set([row.id, ...listed(row.dataset.leadsTo), ...listed(row.dataset.needs), ...leading.map(({ id }) => id)]);
}

function filterRows() {
  if (!one('#search')) return;
  const [wanted, tag, focus] = [one('#search').value.trim().toLowerCase(), one('#filter')?.value, inFocus()];
  const rows = all('[data-searched] > *');
  for (const row of rows) {
    const fits = (!tag || listed(row.dataset.tags).includes(tag)) && (!focus || focus.has(row.id));
    row.hidden = !(fits && row.textContent.toLowerCase().includes(wanted));
  }
  one('#shown').value = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
}

function focusOn(button) {
  for (const each of all('[data-focus]')) each.ariaPressed = each === button && each.ariaPressed !== 'true';
  one('#unfocus').hidden = !inFocus();
  one('#search').value = '';
  filterRows();
  button?.scrollIntoView({ block: 'nearest' });
}

function centreInPane(line) {
  line.parentElement.scrollTop = line.offsetTop - line.parentElement.clientHeight / 2;
}

function showMarks(root) {
  for (const pane of all('.code', root)) {
    const line = pane.querySelector(':target') ?? pane.querySelector('.cause') ?? pane.querySelector('[id]');
    if (line) centreInPane(line);
  }
}

function goToLine() {
  const line = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  if (!line?.matches('.code li')) return;
  line.closest('details').open = true;
  centreInPane(line);
  line.scrollIntoView({ block: 'center' });
}

function onKey(event) {
  const { target, key } = event;
  const typing = target.matches('input:not([type=range], [type=checkbox]), textarea, select');
  // A listing scrolls by the arrow keys.
  if (typing || event.ctrlKey || event.metaKey || event.altKey || (target.matches('.code') && key.startsWith('Arrow'))) return;
  const control = all('[data-key]').find((each) => each.dataset.key === (key === '=' ? '+' : key));
  if (!control) return;
  event.preventDefault();
  control.focus({ preventScroll: true });
  control.click();
}

on('input', '#search, #filter', filterRows);
on('click', '[data-focus]', focusOn);
on('click', '#unfocus', () => focusOn(null));
on('toggle', 'details', showMarks);
addEventListener('keydown', onKey);
addEventListener('hashchange', goToLine);
addEventListener('pageshow', filterRows);
whenShown(() => {
  filterRows();
  showMarks(document);
});
goToLine();
if (one('#under-way') && one('#pages')) setInterval(() => one('#search').value || location.reload(), RELOAD_MS);
