// Takes a scenario's steps on a fixed clock, with seeded random numbers and made-up answers.
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { parse } from 'acorn';
import { answerFrom, answersOf } from './answers.js';

const read = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');
const { edits } = JSON.parse(read('world.json'));

const inPage = (name) => (element, value) =>
  element.evaluate((node, [action, each]) => top.__v2r[action](node, each), [name, value]);

const locate = (page, selector) =>
  selector
    .split(' >> frame >> ')
    .reduce((outer, each) => (outer?.contentFrame() ?? page).locator(each).first(), null);

const ACTIONS = {
  click: (element) => element.click(),
  decline: (element) => element.click(),
  tap: inPage('tap'),
  swipe: inPage('swipe'),
  upload: inPage('upload'),
  dblclick: (element) => element.dblclick(),
  rightclick: (element) => element.click({ button: 'right' }),
  hover: (element) => element.hover(),
  fill,
  type: (element, text) => element.pressSequentially(text, { delay: 20 }),
  press: (element, key) => element.press(key),
  select: (element, value) => element.selectOption(value),
  drag: (element, target) => element.dragTo(locate(element.page(), target), { steps: 4 }),
  scroll: (element, pixels) => element.evaluate((node, by) => node.scrollBy(0, by), pixels),
};

/** An edit applies where its match begins at a name or keyword: never in a string or a comment. */
function edited(code) {
  const found = edits.flatMap(([pattern, replacement]) =>
    [...code.matchAll(new RegExp(pattern, 'gs'))].map(({ index }) => ({
      index,
      pattern,
      replacement,
    })),
  );
  const words = new Set();
  let previous;
  const onToken = ({ type: { label }, start }) => {
    if (/^(name|this|import)$/.test(label) && !/^\??\.$/.test(previous)) words.add(start);
    previous = label;
  };
  try {
    if (found.length)
      parse(code, {
        ecmaVersion: 'latest',
        allowImportExportEverywhere: true,
        allowAwaitOutsideFunction: true,
        onToken,
      });
  } catch {
    return code;
  }
  const apply = (text, { index, pattern, replacement }) =>
    text.replace(Object.assign(new RegExp(pattern, 'sy'), { lastIndex: index }), replacement);
  return found
    .filter(({ index }) => words.has(index))
    .sort((a, b) => b.index - a.index)
    .reduce(apply, code);
}

async function answer(route, origin, cdn) {
  const request = route.request();
  if (cdn.includes(request.url())) return route.continue();
  if (new URL(request.url()).origin !== origin) {
    return request.isNavigationRequest() ? route.fulfill({ status: 204 }) : route.abort();
  }
  if (request.method() !== 'GET') return route.fulfill({ json: {} });
  if (request.resourceType() !== 'script') return route.continue();
  const response = await route.fetch();
  return route.fulfill({ response, body: edited(await response.text()) });
}

async function pass(page, ms) {
  const settle = () =>
    page.evaluate((least) => window.__v2r.settle({ least, most: least, quiet: 0 }), ms);
  // The step may have begun to load another document.
  await settle().catch(() => page.waitForLoadState().then(settle));
}

/** An editor keeps a selection of its own, which would race the one that Playwright makes. */
async function fill(element, text) {
  if (!(await element.evaluate((node) => node.isContentEditable))) return element.fill(text);
  const page = element.page();
  await element.press('ControlOrMeta+a');
  await pass(page, 0);
  return text ? page.keyboard.insertText(text) : page.keyboard.press('Delete');
}

async function fillForm(page, values) {
  const fields = await Promise.all(Object.keys(values).map((each) => locate(page, each).elementHandle()));
  for (const [index, value] of Object.values(values).entries()) await inPage('enter')(fields[index], value);
}

async function display(page, name, viewport) {
  const announce = (type) => page.evaluate((each) => window.__v2r.announcePrint(each), type);
  const wasPrinting = await page.evaluate(() => matchMedia('print').matches);
  if (name === 'print') await announce('beforeprint');
  await page.emulateMedia({
    media: name === 'print' ? 'print' : 'screen',
    colorScheme: name === 'dark' ? 'dark' : 'light',
  });
  if (wasPrinting) await announce('afterprint');
  const [width, height] = name.split('x').map(Number);
  await page.setViewportSize(width ? { width, height } : viewport);
}

async function perform(page, step, viewport) {
  const [[action, argument]] = Object.entries(step);
  if (['back', 'forward', 'reload'].includes(action)) await page.mouse.move(-1, -1);
  if (action === 'back') return page.goBack();
  if (action === 'forward') return page.goForward();
  if (action === 'reload') return page.reload();
  if (action === 'wait') return undefined;
  if (action === 'skip') return page.evaluate((ms) => window.__v2r.skip(ms), argument);
  if (action === 'form') return fillForm(page, argument);
  if (action === 'display') return display(page, argument, viewport);
  const [selector, value] = Array.isArray(argument) ? argument : [argument];
  const element = locate(page, selector);
  // A file input is often hidden.
  const isReady = () => (action === 'upload' ? element.count() : element.isVisible());
  for (let waited = 0; waited < 8000 && !(await isReady()); waited += 250) await pass(page, 250);
  if (action === 'fill') await element.focus().then(() => pass(page, 0));
  return ACTIONS[action](element, value);
}

function loginOf(persona) {
  const file = `logins/${persona}.json`;
  const shape = '{"cookies": {...}, "storage": {...}, "session_storage": {...}}';
  test.skip(!existsSync(new URL(file, import.meta.url)), `Write ${shape} into e2e/${file}.`);
  return JSON.parse(read(file));
}

async function logIn(page, origin, { cookies = {}, storage = {}, session_storage = {} }) {
  await page
    .context()
    .addCookies(Object.entries(cookies).map(([name, value]) => ({ name, value, url: origin })));
  const fillOnce = (entries) => {
    if (window !== window.top || window.name) return;
    window.name = 'v2r';
    for (const [area, values] of Object.entries(entries))
      for (const [key, value] of Object.entries(values))
        window[area].setItem(key, typeof value === 'string' ? value : JSON.stringify(value));
  };
  await page.addInitScript(fillOnce, { localStorage: storage, sessionStorage: session_storage });
}

export async function replay(page, baseURL, settings, moments) {
  const { url, viewport, acceptDialogs, persona, cdn = [] } = settings;
  const { origin } = new URL(baseURL);
  const answers = settings.answers && answersOf(settings.answers);
  if (persona) await logIn(page, origin, loginOf(persona));
  else if (settings.loggedIn) await logIn(page, origin, answers.login);
  await page.setViewportSize(viewport);
  await page.addInitScript(read('world.txt'));
  await page.route('**/*', (route) => answer(route, origin, cdn));
  await page.routeWebSocket(/./, () => {});
  let current = 0;
  if (answers) await answerFrom(page, origin, answers, settings, () => current);
  let agrees = acceptDialogs;
  page.on('dialog', (dialog) => (agrees ? dialog.accept('Maple') : dialog.dismiss()));
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });

  for (const [index, { step, ms, at, shows = [], hides = [] }] of moments.entries()) {
    if (step) {
      current = index;
      await page.evaluate((number) => window.__v2r.beginStep(number), index);
      agrees = acceptDialogs && !step.decline;
      await perform(page, step, viewport);
    } else {
      await page.goto(answers?.enteredFrom ?? url, { waitUntil: 'commit' });
      if (answers?.enteredFrom) await page.evaluate((next) => window.__v2r.goOnTo(next), url);
    }
    await pass(page, ms);
    const when = step ? `after ${JSON.stringify(step)}` : 'on loading';
    const lines = (await page.locator('body').innerText()).split('\n');
    if (at) expect(page.url().replace(origin, ''), when).toBe(at);
    for (const line of shows) expect(lines, when).toContain(line);
    for (const line of hides) expect(lines, when).not.toContain(line);
  }
}
