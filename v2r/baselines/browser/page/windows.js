// A new window is noted and never opened: it would be another page, on a clock of its own.
import { loading } from './loading.js';

const opened = [];
const addressOf = (url) =>
  String(URL.parse(url, location.href) ?? url).replace(location.origin, '');

window.open = (url = '') => {
  opened.push(`new window: ${addressOf(url)}`.replace(/blob:.*/, 'a blob'));
  const nothing = () => {};
  const document = window.document.implementation.createHTMLDocument();
  return { document, location: {}, focus: nothing, close: nothing, print: nothing };
};
window.print = () => void opened.push('print');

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
