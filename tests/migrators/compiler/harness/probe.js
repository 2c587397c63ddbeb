// Runs in the page before the app: records its logs and errors, and describes what it shows.
(() => {
  const LONGEST_AWAITED_MS = 500;
  const CONTROL_STATE = { INPUT: ['value', 'checked'], TEXTAREA: ['value'], OPTION: ['selected'] };
  const BOOLEAN_PROPERTIES = { readonly: 'readOnly', novalidate: 'noValidate' };
  const HASHED_ASSET = /"\/[\w/]+\/(\w+)[.-][\w-]{8}\.\w+"/g;
  const HOLDS_NO_TEXT = /^(BODY|TABLE|THEAD|TBODY|TFOOT|TR|COLGROUP|SELECT|OPTGROUP)$/;
  const logs = [];
  const errors = [];
  const timers = new Set();
  let changes = 0;

  const messageOf = (value) => String(value?.message ?? value);
  console.log = (...values) => logs.push(values.join(' '));
  console.error = (...values) => errors.push(`logged: ${values.map(messageOf).join(' ')}`);
  // The browser reports an error only if no later listener cancels it.
  addEventListener('error', (event) =>
    queueMicrotask(() => event.defaultPrevented || errors.push(`uncaught: ${messageOf(event.error ?? event)}`)),
  );
  addEventListener('unhandledrejection', (event) => errors.push(`uncaught: ${messageOf(event.reason)}`));

  const { setTimeout, clearTimeout, fetch } = window;
  window.clearTimeout = (id) => {
    timers.delete(id);
    clearTimeout(id);
  };
  window.setTimeout = (callback, delay, ...rest) => {
    const id = setTimeout(callback, delay, ...rest);
    if (!(delay > LONGEST_AWAITED_MS)) {
      timers.add(id);
      setTimeout(() => (changes += timers.delete(id)), delay);
    }
    return id;
  };
  window.fetch = (...request) => {
    const response = fetch(...request);
    timers.add(response);
    return response.finally(() => (changes += timers.delete(response)));
  };
  // React renders a transition in slices, and posts a message for each.
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (...message) {
    changes++;
    postMessage.apply(this, message);
  };
  new MutationObserver(() => changes++).observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });

  const isBrief = (animation) =>
    animation.playState === 'running' && animation.effect.getComputedTiming().endTime < 2000;
  const isBusy = () =>
    timers.size > 0 ||
    [...document.images].some((image) => !image.complete) ||
    document.getAnimations().some(isBrief);

  /** Transitions change classes two frames after they start, hence three quiet frames. */
  async function settle() {
    const deadline = performance.now() + 15000;
    for (let quiet = 0; quiet < 3 && performance.now() < deadline; ) {
      const before = changes;
      await new Promise(requestAnimationFrame);
      quiet = before === changes && !isBusy() ? quiet + 1 : 0;
    }
  }

  /** What neither a user nor a stylesheet can tell apart is spelled alike. */
  function describeAttribute(element, { name, value }) {
    // React mirrors a control's state in attributes; the state itself is compared below.
    if (name.startsWith('data-v-') || CONTROL_STATE[element.tagName]?.includes(name)) return '';
    if (name === 'class' || name === 'style') {
      const { style, classList } = element;
      const declaration = (property) =>
        `${property}:${style.getPropertyValue(property).replace(HASHED_ASSET, '$1')}${style.getPropertyPriority(property)};`;
      const parts = name === 'class' ? [...classList] : [...style].map(declaration);
      return parts.length ? `${name}="${parts.sort().join(' ')}"` : '';
    }
    // Each bundler names assets in its own way.
    if (name === 'src' && element.tagName === 'IMG') return `src=${element.naturalWidth}x${element.naturalHeight}`;
    if (element[BOOLEAN_PROPERTIES[name] ?? name] === true && ['', name].includes(value)) return name;
    return `${name}=${JSON.stringify(value)}`;
  }

  /** The compiler may drop white space that cannot show. `text` and the pixels catch a wrong drop. */
  function describeChildren(parent, indent, lines) {
    let startsLine = true;
    let text = '';
    const flush = (endsLine) => {
      text = text.replace(/[ \t\r\n]+/g, ' ');
      if (startsLine) text = text.replace(/^ /, '');
      if (endsLine || (text === ' ' && HOLDS_NO_TEXT.test(parent.tagName))) text = text.replace(/ $/, '');
      if (text) lines.push(indent + JSON.stringify(text));
      text = '';
    };
    for (const node of parent.childNodes) {
      if (node.nodeType === Node.TEXT_NODE) text += node.data;
      if (node.nodeType !== Node.ELEMENT_NODE || node.tagName === 'SCRIPT') continue;
      const isBlock = /^(block|flex|grid|list-item|table)$/.test(getComputedStyle(node).display);
      flush(isBlock);
      startsLine = isBlock;
      const attributes = [...node.attributes].map((attribute) => describeAttribute(node, attribute));
      const namespace = node instanceof HTMLElement ? '' : 'svg:';
      lines.push(`${indent}<${[namespace + node.localName, ...attributes.filter(Boolean).sort()].join(' ')}>`);
      if (node.tagName !== 'TEXTAREA') describeChildren(node, `${indent}  `, lines);
    }
    flush(true);
    return lines;
  }

  function describeControl(control) {
    const state =
      control.tagName === 'SELECT'
        ? [...control.selectedOptions].map((option) => option.text)
        : ['checkbox', 'radio'].includes(control.type)
          ? [control.checked, control.indeterminate]
          : control.value;
    return `${control.localName}#${control.id} ${JSON.stringify(state)}`;
  }

  function describeFocus() {
    const focused = document.activeElement;
    const place = [...document.getElementsByTagName(focused.localName)].indexOf(focused);
    return `${focused.localName}[${place}] ${focused.selectionStart ?? ''}`;
  }

  window.probe = {
    settle,
    read: () => ({
      errors: [...new Set(errors.splice(0))],
      logs: logs.splice(0),
      address: [location.pathname + location.search + location.hash, document.title],
      dom: describeChildren(document.body, '', []),
      text: document.body.innerText.split('\n'),
      controls: [...document.querySelectorAll('input, textarea, select')].map(describeControl),
      focus: [describeFocus()],
      scroll: [`${scrollX},${scrollY}`],
      storage: Object.entries(localStorage).map((entry) => entry.join('=')).sort(),
    }),

    /** React splits "Hi {name}" in two nodes, which moves glyphs by a fraction of a pixel. */
    joinText() {
      const saved = [];
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      for (let first; (first = walker.nextNode()); ) {
        if (first.previousSibling instanceof Text) continue;
        for (let next = first.nextSibling; next instanceof Text; next = next.nextSibling) {
          saved.unshift([first, first.data], [next, next.data]);
          first.data += next.data;
          next.data = '';
        }
      }
      window.probe.splitText = () => saved.forEach(([node, data]) => (node.data = data));
    },
  };
})();
