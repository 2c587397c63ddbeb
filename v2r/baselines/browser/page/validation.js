// The browser's bubble at an invalid field fades on the real clock. Its message is noted instead.
import { real } from './clock.js';
import { isVisible, placeOf } from './elements.js';

export const takeValidationMessages = (() => {
  const messages = [];
  let isOnlyChecking = false;
  let hasReported = false;

  for (const kind of [HTMLFormElement, HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement]) {
    const { checkValidity } = kind.prototype;
    kind.prototype.checkValidity = function () {
      const before = isOnlyChecking;
      isOnlyChecking = true;
      try {
        return checkValidity.call(this);
      } finally {
        isOnlyChecking = before;
      }
    };
  }

  /** As the browser does: the first field that the app leaves to it gets the focus. */
  function report(event) {
    if (event.defaultPrevented) return;
    event.preventDefault();
    const field = event.target;
    if (hasReported || !isVisible(field)) return;
    hasReported = true;
    real.setTimeout(() => (hasReported = false));
    field.focus();
    messages.push(`validation message at ${placeOf(field)}: ${field.validationMessage}`);
  }

  window.addEventListener(
    'invalid',
    (event) => {
      // Added last, it runs after the app's own listeners.
      if (event.isTrusted && !isOnlyChecking)
        event.target.addEventListener('invalid', report, { once: true });
    },
    true,
  );

  return () => messages.splice(0);
})();
