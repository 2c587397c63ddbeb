// Signs that the Vue page lacks its data, or is waiting for a login.
import { everything, isVisible, labelOf } from './elements.js';
import { pageRoots, pageValues } from './vue.js';

// Libraries show a failed request in a passing message. A form's own hints are none.
const COMPLAINTS = ['message', 'toast', 'notif', 'snack']
  .map((kind) => `[class*=${kind}]:is([class*=error], [class*=danger], [class*=fail]):not(form *)`)
  .join();

const floats = (element) =>
  Boolean(element) && (getComputedStyle(element).position === 'fixed' || floats(element.parentElement));

export function content() {
  const roots = pageRoots().filter(Boolean);
  const within = (selector) =>
    roots.flatMap((root) => [root, ...everything(root)]).filter((each) => each.matches(selector));
  const isBare = (list) =>
    !list.querySelector('td:not([colspan]), td[colspan="1"], li, [role=row]') &&
    (list.parentElement?.checkVisibility() ?? true);
  // Libraries draw a table's head and its body as two tables.
  const tables = within('table').filter((table) => table.tBodies.length || !table.tHead);
  const [lists, heads] = [within('ul, ol'), within('thead').filter(isVisible)];
  const notices = document.querySelectorAll('dialog, [role=dialog], [role=alertdialog], [role=alert]');
  const nameOfView = (root) => [root.__vue__?.$options.name, root.__vue__?.$route?.name];
  const strings = (values) => values.map((each) => String(each ?? '').toWellFormed());
  const hasEmptyTable = (tables.length > 0 || heads.length > 0) && tables.every(isBare);
  const hasText = (each) => isVisible(each) && each.innerText?.trim();
  // A banner of the layout says nothing about this page.
  const isAboutThePage = (each) => floats(each) || roots.some((root) => root.contains(each));
  const complaints = [...document.querySelectorAll(COMPLAINTS)].filter(hasText).filter(isAboutThePage);
  const values = pageValues();
  const isUnset = (value) => value === null || (value?.constructor === Object && !Object.keys(value).length);
  return {
    holds_empty_array: values.some((value) => Array.isArray(value) && !value.length),
    holds_unset_value: values.some(isUnset),
    has_empty_list: lists.some(isBare) || hasEmptyTable,
    has_empty_table: hasEmptyTable,
    has_chart: within('canvas, svg[class*=chart], [class*=chart] svg').some(isVisible),
    held: strings([
      ...roots.map((root) => root.textContent),
      ...within('input, textarea').map((field) => field.value),
      ...within('img').map((picture) => picture.src),
    ]).join(' '),
    complaints: strings(complaints.map((each) => each.innerText)),
    ways_on: within('a[href], button, input, select, textarea')
      .filter(isVisible)
      .map((each) => each.closest('a')?.getAttribute('href') ?? ''),
    has_spinner: within('[class*=spin], [class*=loading], [class*=loader]:not([class*=uploader]), [class*=skeleton]').some(
      (each) => isVisible(each) && !each.querySelector('p, td, li, h1, h2, input'),
    ),
    buttons: strings(
      within('button, [type=submit], [role=button]')
        .filter(isVisible)
        .map((button) => labelOf(button) || button.value),
    ),
    notices: strings([...notices].filter(isVisible).map((notice) => notice.innerText)),
    names: strings(roots.flatMap((root) => [...nameOfView(root), root.id, root.getAttribute('class')])),
  };
}
