// Tells v2r what a person does, as the steps of a scenario.
import { isVisible, selectorOf } from './elements.js';

const TEXT_FIELD = ':is(input, textarea, [contenteditable]):read-write';
const CONTROL = 'a[href], button, label, summary, [role=button], [role=tab], [role=menuitem]';
const KEYS = /^(Enter|Escape|Tab|Arrow(Up|Down))$/;
// A field stays a password field while its eye button shows the text.
const passwordFields = new WeakSet();

function tell(step) {
  const fields = [...document.querySelectorAll('input')].filter(isVisible);
  for (const field of fields) if (field.type === 'password') passwordFields.add(field);
  const entries = (storage) => Object.fromEntries(Object.entries(storage));
  window.__v2rAction({
    step,
    url: location.href.replace(location.origin, ''),
    state: {
      passwords: fields.filter((each) => passwordFields.has(each)).map((each) => each.value),
      storage: entries(localStorage),
      session_storage: entries(sessionStorage),
    },
  });
}

function on(type, stepFor) {
  const listener = (event) => {
    const step = event.isTrusted && event.target instanceof Element && stepFor(event.target, event);
    if (step) tell(step);
  };
  window.addEventListener(type, listener, true);
}

const pointedAt = (element) => {
  const control = element.closest(CONTROL);
  return selectorOf(control && isVisible(control) ? control : element);
};

let lastClick;
on('click', (element, event) => {
  // The browser itself clicks a label's field, and a form's button on Enter.
  const isEcho = !event.detail || event.timeStamp === lastClick;
  lastClick = event.timeStamp;
  return !isEcho && !element.closest('select') && { click: pointedAt(element) };
});
on('dblclick', (element) => !element.matches(TEXT_FIELD) && { dblclick: pointedAt(element) });
on('contextmenu', (element) => ({ rightclick: pointedAt(element) }));
on('input', (element) => {
  if (element.matches(TEXT_FIELD))
    return { fill: [selectorOf(element), element.value ?? element.innerText] };
  const chosen = [...(element.selectedOptions ?? [])].map((option) => option.label);
  return element.matches('select') && { select: [selectorOf(element), chosen] };
});
on('keydown', (element, { key, isComposing }) => {
  const isCommand = KEYS.test(key) || (key === ' ' && !element.matches(TEXT_FIELD));
  return isCommand && !isComposing && { press: [selectorOf(element), key.trim() || 'Space'] };
});
