// Presses what the page offers, quickly and roughly, to see what it reads from later answers.
import { fill, isShown, pause } from './forms.js';
import { touched } from './spots.js';

const listening = new WeakSet();
const { addEventListener: listen } = EventTarget.prototype;
EventTarget.prototype.addEventListener = function (type, ...rest) {
  if (type === 'click' && this instanceof Element) listening.add(this);
  return listen.call(this ?? window, type, ...rest);
};

const PRESSABLE = 'button, [role=button], [role=tab], [role=switch], [role=menuitem], [type=submit]';
// These only choose a value.
const PICKERS = '[class*=picker], [class*=select], [class*=cascader], [class*=pagination], [class*=editor], [class*=toolbar] [class*=ql-], table:not(:has(button, a)), th';
const signature = (element) =>
  `${element.localName} ${element.className} ${element.textContent.trim().slice(0, 30).replace(/\d+/g, '')}`;

function view() {
  const router = [...document.querySelectorAll('body *')].find((each) => each.__vue__?.$router)?.__vue__.$router;
  const [page] = Object.values(router?.currentRoute.matched.at(-1)?.instances ?? {});
  return { router, root: page?.$el instanceof Element ? page.$el : document.body };
}

function pressable(root) {
  const isControl = (each) => each.matches(PRESSABLE) || listening.has(each);
  return [...root.querySelectorAll('*')].filter(
    (each) => isControl(each) && !each.disabled && isShown(each) && !each.closest(PICKERS) && !each.querySelector(PRESSABLE),
  );
}

async function tour({ most, layout }) {
  const { router, root } = view();
  // Going back from the first page leaves the app with no warning, and all that was learnt with it.
  history.go = history.back = () => {};
  router?.beforeHooks.unshift((to, from, next) => (to.path === from.path ? next() : next(false)));
  window.navigation?.addEventListener('navigate', (event) => {
    if (!event.destination.sameDocument) event.preventDefault();
  });
  const [seen, pressed] = [new Set(pressable(document.body)), new Set()];
  const buttonsFirst = (all) => all.sort((a, b) => b.matches(PRESSABLE) - a.matches(PRESSABLE));
  const frame = layout ? [...seen].filter((each) => !each.closest('a, nav, [role=menu]')) : [];
  const queue = [...buttonsFirst(pressable(root)), ...frame].map((each) => [each, signature(each)]);
  fill(root);
  while (queue.length && pressed.size < most) {
    const [first, name, opener] = queue.shift();
    const element = first.isConnected ? first : pressable(document.body).find((each) => signature(each) === name);
    if (!element || pressed.has(`${opener} ${name}`)) continue;
    pressed.add(`${opener} ${name}`);
    element.click();
    await pause();
    const shown = pressable(document.body);
    const revealed = shown.filter((each) => !seen.has(each));
    // A dialog that comes back, such as for editing, has other work to do than the first time.
    seen.clear();
    shown.forEach((each) => seen.add(each));
    const isMain = (each) => each.matches('[type=submit], [class*=primary]');
    const main = revealed.filter((each) => isMain(each) && !root.contains(each)).slice(-1);
    if (revealed.length) fill(document.body);
    const next = main.length ? main : buttonsFirst(revealed).slice(0, 4);
    if (!opener) queue.unshift(...next.map((each) => [each, signature(each), main.length ? name : 'any']));
  }
}

const report = () => window.v2rLearnt?.(JSON.stringify(touched));
// A login often ends by loading another document.
window.navigation?.addEventListener('navigate', (event) => event.destination.sameDocument || report());
Object.defineProperty(window, '__v2rLearning', { value: { tour, report } });
