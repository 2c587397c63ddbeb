// A page's checkpoints: side by side, under a slider, blinking, or as their difference.
/* global all, one, on, whenShown */
const MOST_ZOOM = 6;
/** `centre` is the point of the pictures that the panes keep in their middle, in pixels. */
const viewing = { frame: null, view: 'side', zoom: 0, centre: null };

const press = (buttons, pressed) => buttons.forEach((each) => (each.ariaPressed = each === pressed));
const frameAt = (offset) => all('.frame')[all('.frame').findIndex(({ id }) => id === viewing.frame) + offset];
const scaleOf = (pane) => pane.firstElementChild.clientWidth / pane.firstElementChild.naturalWidth;

function centreOfDifference() {
  const [left, top, right, bottom] = frameAt(0).dataset.region.split(' ').map(Number);
  return bottom ? [(left + right) / 2, (top + bottom) / 2] : null;
}

function placePanes() {
  for (const pane of all('.pane')) {
    const scale = scaleOf(pane);
    if (!(scale && viewing.centre)) continue;
    const [x, y] = viewing.centre;
    pane.scrollTo(x * scale - pane.clientWidth / 2, y * scale - pane.clientHeight / 2);
    pane.dataset.placed = `${pane.scrollLeft} ${pane.scrollTop}`;
  }
}

function followPane(pane) {
  const scale = scaleOf(pane);
  if (!scale || pane.dataset.placed === `${pane.scrollLeft} ${pane.scrollTop}`) return;
  viewing.centre = [(pane.scrollLeft + pane.clientWidth / 2) / scale, (pane.scrollTop + pane.clientHeight / 2) / scale];
  placePanes();
}

function openFrame(frame) {
  if (!frame) return;
  viewing.frame = frame.id;
  viewing.centre = centreOfDifference() ?? viewing.centre;
  press(all('.frame'), frame);
  frame.parentElement.scrollLeft = frame.offsetLeft - frame.parentElement.clientWidth / 2;
  one('#words').replaceChildren(frame.querySelector('template').content.cloneNode(true));
  for (const figure of all('[data-side]')) {
    const [image, address] = [figure.querySelector('img'), frame.dataset[figure.dataset.side]];
    image.hidden = !address;
    if (address) image.src = address;
  }
  placePanes();
}

function openNextDifference() {
  const differing = all('.frame.differs');
  const isLater = (each) => frameAt(0).compareDocumentPosition(each) & Node.DOCUMENT_POSITION_FOLLOWING;
  openFrame(differing.find(isLater) ?? differing[0]);
}

function show(changes) {
  Object.assign(viewing, changes);
  one('#viewer').dataset.view = viewing.view;
  one('#viewer').style.setProperty('--zoom', 1.5 ** viewing.zoom);
  press(all('[data-show]'), one(`[data-show=${viewing.view}]`));
  placePanes();
}

function zoomBy(step) {
  const zoom = step && Math.min(Math.max(viewing.zoom + step, 0), MOST_ZOOM);
  show({ zoom, centre: (viewing.zoom ? viewing.centre : centreOfDifference()) ?? viewing.centre });
}

const namedFrame = () => all('.frame').find(({ id }) => location.hash === `#${id}`);

on('click', '.frame', openFrame);
on('click', '[data-move]', ({ dataset }) => openFrame(frameAt(+dataset.move)));
on('click', '#next-difference', openNextDifference);
on('click', '[data-show]', ({ dataset }) => show({ view: dataset.show }));
on('click', '[data-zoom]', ({ dataset }) => zoomBy(+dataset.zoom));
on('input', '#cut', ({ value }) => one('#viewer').style.setProperty('--cut', `${value}%`));
on('scroll', '.pane', followPane);
// An image's load event does not reach the window.
document.addEventListener('load', ({ target }) => target.closest?.('.pane') && placePanes(), { capture: true });
addEventListener('hashchange', () => openFrame(namedFrame()));
whenShown(() => {
  if (!one('#viewer')) return;
  openFrame(document.getElementById(viewing.frame) ?? namedFrame() ?? one('.frame.differs') ?? one('.frame'));
  show({});
});
