// A new window is noted and never opened: it would be another page, on a clock of its own.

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
