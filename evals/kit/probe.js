// What a case's page tells the harness, beside what the verifier's own script does.
(() => {
  const events = [];
  let draws = 0;
  const { random } = Math;
  Math.random = () => (draws++, random());

  function plain(value, above = []) {
    if (value === undefined) return '<undefined>';
    if (typeof value === 'function') return '<function>';
    if (typeof value !== 'object' || !value) return Number.isNaN(value) ? '<NaN>' : value;
    if (value instanceof Event) return `<${value.type} event>`;
    if (value instanceof Node) return `<${value.nodeName}>`;
    if (value instanceof File) return `<file ${value.name}>`;
    if (value instanceof Date || value instanceof Error) return String(value);
    if ('$el' in value) return '<component>';
    if (above.includes(value) || above.length > 4) return '<…>';
    const inner = (each) => plain(each, [...above, value]);
    if (Array.isArray(value)) return value.map(inner);
    return Object.fromEntries(
      Object.keys(value)
        .sort()
        .map((key) => [key, inner(value[key])]),
    );
  }

  function attributesOf(element) {
    const sorted = {
      class: [...element.classList].sort().join(' '),
      style: element.style.cssText.split(/;\s*/).filter(Boolean).sort().join('; '),
    };
    return [...element.attributes]
      .filter(({ name }) => !name.startsWith('data-v-') && sorted[name] !== '')
      .map(({ name, value }) =>
        element[name] === true && name !== 'draggable' ? ` ${name}` : ` ${name}="${sorted[name] ?? value}"`,
      )
      .sort()
      .join('');
  }

  function outline(node, depth) {
    const indent = ' '.repeat(depth);
    if (node instanceof Text) return node.data ? [indent + JSON.stringify(node.data)] : [];
    if (!(node instanceof Element) || node.localName === 'script') return [];
    const inside = [...node.childNodes].flatMap((each) => outline(each, depth + 1));
    return [`${indent}<${node.localName}${attributesOf(node)}>`, ...inside];
  }

  window.__kit = {
    log: (name, ...values) => void events.push(`${name} ${JSON.stringify(values.map((each) => plain(each)))}`),
    reseed(step) {
      draws = 0;
      window.__v2r.beginStep(step);
    },
    async step(wait) {
      await window.__v2r.settle({ least: wait, most: wait + 2500, quiet: 50 });
      const { url, text, controls, focus, scroll } = (await window.__v2r.observe()).aspects;
      const seen = {
        events: events.splice(0),
        url,
        text,
        controls,
        focus,
        scroll,
        'random numbers': [`${draws} drawn`],
      };
      return { ...seen, dom: outline(document.body, 0) };
    },
    middleOf(element) {
      element.scrollIntoViewIfNeeded(false);
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    },
  };
})();
