// The report's behaviour. It is a classic script, because modules do not load from file: URLs.
const all = (selector) => [...document.querySelectorAll(selector)];
const one = (selector) => document.querySelector(selector);

function filterPages() {
  const [search, filter] = [one('#search'), one('#filter')];
  const rows = all('#pages > li').map((row) => [row, row.textContent.toLowerCase()]);
  const apply = () => {
    const wanted = search.value.trim().toLowerCase();
    for (const [row, text] of rows) {
      const tagged = !filter.value || row.dataset.tags.split(' ').includes(filter.value);
      row.hidden = !(tagged && text.includes(wanted));
    }
    one('#shown').value = `${rows.filter(([row]) => !row.hidden).length} of ${rows.length}`;
  };
  for (const control of [search, filter]) control.addEventListener('input', apply);
  addEventListener('pageshow', apply);
}

function showCheckpoints(viewer) {
  const frames = all('.frame');
  const differing = frames.filter((frame) => frame.matches('.differs'));
  let current;
  let zoom = 0;

  const press = (buttons, pressed) =>
    buttons.forEach((each) => each.setAttribute('aria-pressed', each === pressed));
  const onClick = (selector, act) =>
    all(selector).forEach((button) => button.addEventListener('click', () => act(button)));

  function open(frame) {
    if (!frame) return;
    current = frame;
    press(frames, frame);
    frame.parentElement.scrollLeft = frame.offsetLeft - frame.parentElement.clientWidth / 2;
    one('#words').replaceChildren(frame.querySelector('template').content.cloneNode(true));
    for (const figure of all('[data-side]')) {
      const [image, address] = [figure.querySelector('img'), frame.dataset[figure.dataset.side]];
      image.hidden = !address;
      if (address) image.src = address;
    }
  }

  onClick('.frame', open);
  onClick('[data-move]', ({ dataset }) => open(frames[frames.indexOf(current) + +dataset.move]));
  onClick('#next-difference', () =>
    open(differing.find((each) => frames.indexOf(each) > frames.indexOf(current)) ?? differing[0]),
  );
  onClick('[data-show]', (button) => {
    viewer.dataset.view = button.dataset.show;
    press(all('[data-show]'), button);
  });
  onClick('[data-zoom]', ({ dataset }) => {
    zoom = +dataset.zoom && Math.min(Math.max(zoom + +dataset.zoom, 0), 6);
    viewer.style.setProperty('--zoom', 1.5 ** zoom);
  });
  one('#cut').addEventListener('input', ({ target }) =>
    viewer.style.setProperty('--cut', `${target.value}%`),
  );
  for (const pane of all('.pane')) {
    pane.addEventListener('scroll', () =>
      all('.pane').forEach((other) => other === pane || other.scrollTo(pane.scrollLeft, pane.scrollTop)),
    );
  }
  one('[data-show]').click();
  open(differing[0] ?? frames[0]);
}

function onKey(event) {
  const typing = event.target.matches('input, textarea, select, .code');
  if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key === '=' ? '+' : event.key;
  const control = all('[data-key]').find((each) => each.dataset.key === key);
  if (!control) return;
  event.preventDefault();
  control.focus({ preventScroll: true });
  control.click();
}

function onSubmit({ submitter }) {
  if (submitter.matches('[data-slow]')) submitter.textContent = 'Running…';
}

if (one('#pages')) filterPages();
if (one('#viewer')) showCheckpoints(one('#viewer'));
addEventListener('keydown', onKey);
addEventListener('submit', onSubmit);
