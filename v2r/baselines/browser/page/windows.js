// A new window is noted and never opened: it would be another page, on a clock of its own.
import { loading } from './loading.js';

const opened = [];
const addressOf = (url) =>
  String(URL.parse(url, location.href) ?? url).replace(location.origin, '');

window.open = (url = '') => {
  opened.push(`new window: ${addressOf(url)}`.replace(/blob:.*/, 'a blob'));
  const nothing = () => {};
  const document = window.document.implementation.createHTMLDocument();
  const go = (to) => void opened.push(`the new window goes to ${addressOf(to)}`.replace(/blob:.*/, 'a blob'));
  const place = Object.defineProperty({ assign: go, replace: go }, 'href', { set: go });
  const other = { document, focus: nothing, close: nothing, print: () => notePrinting(document) };
  return Object.defineProperty(other, 'location', { get: () => place, set: go });
};
window.print = () => void opened.push('print');

// Many apps write what they print into a hidden frame, and remove that at once.
const notePrinting = ({ body }) => void opened.push(`print: ${body?.textContent.replace(/\s+/g, ' ').trim()}`);
const frameWindow = Object.getOwnPropertyDescriptor(HTMLIFrameElement.prototype, 'contentWindow');
Object.defineProperty(HTMLIFrameElement.prototype, 'contentWindow', {
  ...frameWindow,
  get() {
    const inner = frameWindow.get.call(this);
    if (this.contentDocument) inner.print = () => notePrinting(inner.document);
    return inner;
  },
});

// Nor does a service worker start. Apps expect its registration to succeed or fail, or to wait.
if (navigator.serviceWorker) navigator.serviceWorker.register = () => new Promise(() => {});

window.addEventListener('click', (event) => {
  const link = event.target.closest?.('a[href][target=_blank]:not([download])');
  if (!link || event.defaultPrevented) return;
  event.preventDefault();
  window.open(link.href);
});

export const takeOpened = () => opened.splice(0);

// The clipboard belongs to the machine, so what is copied is noted and stays here.
if (window.Clipboard) {
  Clipboard.prototype.writeText = async (text) => void opened.push(`copied: ${text}`);
  Clipboard.prototype.write = async (items) => {
    const read = async (item, type) => `copied: ${await (await item.getType(type)).text()}`;
    const texts = items.flatMap((item) => item.types.filter((type) => type.startsWith('text/')).map((type) => read(item, type)));
    opened.push(...(await loading.track(Promise.all(texts))));
  };
}
for (const type of ['copy', 'cut'])
  window.addEventListener(type, (event) => {
    const text = event.defaultPrevented ? event.clipboardData?.getData('text/plain') : getSelection();
    opened.push(`copied: ${text}`);
  });
