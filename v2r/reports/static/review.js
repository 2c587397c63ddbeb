// The review app's forms. The reader stays in place, and is told what is going on and what came of it.
/* global all, one, on, whenShown */
const POLL_MS = 1500;
const NAME_COOKIE = 'v2r-reviewer';
/** The job that this tab has started, the last one that it has heard of, and the news that it has told. */
const known = { own: null, ended: undefined, revision: null, isSending: false, isRunning: false };

function tell(text, { failed = false, undo = '', isNews = false } = {}) {
  const notice = one('#notice');
  notice.hidden = false;
  notice.className = failed ? 'error' : 'verified';
  notice.querySelector('p').textContent = text;
  notice.querySelector('form').hidden = !undo;
  notice.querySelector('[name=decision]').value = undo;
  one('#show-news').hidden = !isNews;
}

/** Shows the present state, and keeps the reader's place and what they have typed elsewhere. */
async function refresh(sentForm) {
  const fresh = new DOMParser().parseFromString(await (await fetch(location.pathname)).text(), 'text/html');
  if (!fresh.querySelector('main')) return tell('The run no longer has this page.', { failed: true });
  for (const form of all('main form[id]').filter((each) => each !== sentForm && each.elements.why?.value)) {
    const field = fresh.getElementById(form.id)?.elements.why;
    if (field) field.textContent = form.elements.why.value;
  }
  for (const control of all('#search, #filter')) {
    const next = fresh.getElementById(control.id);
    if (next) next.value = control.value;
  }
  const [top, items] = [scrollY, all('.item:not([hidden])')];
  const anchor = items.find((item) => item.getBoundingClientRect().bottom > 0);
  const offset = anchor?.getBoundingClientRect().top;
  const following = anchor ? items.slice(items.indexOf(anchor)).map(({ id }) => id) : [];
  for (const part of ['nav', 'main']) one(part).replaceWith(fresh.querySelector(part));
  dispatchEvent(new Event('v2r:shown'));
  const next = following.map((id) => document.getElementById(id)).find(Boolean);
  if (next) scrollBy(0, next.getBoundingClientRect().top - (next.id === anchor.id ? offset : Math.max(offset, 0)));
  else scrollTo(0, top);
}

async function send(form, event) {
  event.preventDefault();
  if (known.isSending) return;
  known.isSending = true;
  try {
    const body = new URLSearchParams(new FormData(form));
    if (!body.has('who')) body.set('who', rememberedName());
    const answer = await (await fetch(event.submitter.formAction, { method: 'POST', body })).json();
    if (answer.error) return tell(answer.error, { failed: true, isNews: true });
    if (answer.job) {
      known.own = answer.job;
      one('#notice').hidden = true;
      return showProgress({ text: 'Starting' });
    }
    await refresh(form);
    tell(answer.text, { undo: answer.undo });
  } catch {
    tell('The review app does not answer, so this may not have been stored.', { failed: true });
  } finally {
    known.isSending = false;
  }
}

function showProgress(running) {
  known.isRunning = Boolean(running);
  one('#running').hidden = !running;
  lockButtons();
  if (!running) return;
  one('#running span').textContent = `A run is under way. ${running.text}.`;
  if (running.of) Object.assign(one('#running progress'), { max: running.of, value: running.done });
  else one('#running progress').removeAttribute('value');
}

const lockButtons = () => all('[data-runs]').forEach((button) => (button.disabled = known.isRunning));

/** What others have changed is shown only on request: nobody should decide on what they have not read. */
async function hear({ running, last, revision }) {
  const hasEnded = last && (last.job === known.own || (known.ended !== undefined && last.job !== known.ended));
  known.ended = last?.job ?? null;
  if (hasEnded) {
    const isOwn = last.job === known.own;
    if (isOwn) {
      known.own = null;
      await refresh();
    }
    tell(last.text, { failed: last.failed, isNews: !isOwn && !last.failed });
  } else if (!running && !known.own && ![one('main').dataset.revision, known.revision].includes(revision)) {
    tell('There is a newer result or decision.', { isNews: true });
  }
  if (!running) known.revision = revision;
  showProgress(running);
}

async function poll() {
  const shown = one('main');
  const state = await fetch('state.json').then((answer) => answer.json(), () => null);
  if (!state) {
    showProgress(null);
    return tell('The review app has stopped. Start it again with: v2r review', { failed: true });
  }
  if (!known.isSending && shown === one('main')) await hear(state);
  setTimeout(poll, POLL_MS);
}

// A cookie, because each start of the app has another port, and so another localStorage.
function rememberedName() {
  const cookie = document.cookie.split('; ').find((each) => each.startsWith(`${NAME_COOKIE}=`));
  return cookie ? decodeURIComponent(cookie.slice(NAME_COOKIE.length + 1)) : '';
}

function fillNames(except) {
  const name = rememberedName();
  for (const field of all('[name=who]')) if (name && field !== except) field.value = name;
}

on('input', '[name=who]', (field) => {
  document.cookie = `${NAME_COOKIE}=${encodeURIComponent(field.value)}; path=/; max-age=31536000; samesite=strict`;
  fillNames(field);
});
on('submit', 'form', send);
on('click', '#dismiss', () => (one('#notice').hidden = true));
on('click', '#show-news', () => refresh().then(() => (one('#notice').hidden = true)));
whenShown(() => {
  fillNames();
  lockButtons();
});
poll();
