// Answers a page's requests from answers/PAGE.json, which v2r made up. Edit it as you like.
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { answerInPage } from './in-page.js';

const PICTURE = /made-up\.invalid(\/|%2F)picture-/;
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="120" height="120"><rect width="120" height="120" fill="teal"/></svg>';

export const answersOf = (name) =>
  JSON.parse(readFileSync(new URL(`answers/${name}.json`, import.meta.url), 'utf8'));

/** By method, URL and body. Failing that, by method and path alone. */
function replyTo(request, origin, replies) {
  const url = request.url().startsWith(`${origin}/`) ? request.url().slice(origin.length) : request.url();
  const name = `${request.method()} ${url} ${request.postData() ?? ''}`.trim();
  const gist = (each) => each.split(/[ ?]/, 2).join(' ');
  return replies[name] ?? Object.entries(replies).find(([each]) => gist(each) === gist(name))?.[1];
}

/** Code loads before data does. During a synchronous request the page cannot tell. */
const readyForData = (page) =>
  Promise.race([page.evaluate(() => window.__v2r?.readyForData()).catch(() => {}), setTimeout(2000)]);

/** What the file does not answer goes on to the routes that were added before. */
export async function answerFrom(page, origin, answers, { outcome, outcomeFrom = 0 }, currentStep) {
  const { messages, slow, outcomes = {} } = answers;
  const replies = () => ({ ...answers.replies, ...(currentStep() >= outcomeFrom && outcomes[outcome]) });
  const headers = { 'access-control-allow-origin': origin, 'access-control-allow-credentials': 'true' };
  await page.addInitScript(answerInPage, { messages, slow: outcome === 'slow' ? slow : [], slowFrom: outcomeFrom });
  await page.route('**/*', async (route) => {
    const request = route.request();
    if (PICTURE.test(request.url())) return route.fulfill({ contentType: 'image/svg+xml', body: SVG });
    if (request.headers().accept === 'text/event-stream') return route.fulfill({ headers, body: '' });
    const reply = !request.isNavigationRequest() && replyTo(request, origin, replies());
    if (!reply) return route.fallback();
    if (request.resourceType() !== 'script') await readyForData(page);
    const { status = 200, body = null } = reply;
    if (typeof body === 'string') return route.fulfill({ status, headers, body });
    if (request.resourceType() !== 'script') return route.fulfill({ status, headers, json: body });
    const [, callback] = /[?&](?:callback|jsonp\w*|cb)=([\w.$]+)/i.exec(request.url()) ?? [];
    return route.fulfill({ contentType: 'text/javascript', body: `${callback}(${JSON.stringify(body)})` });
  });
}
