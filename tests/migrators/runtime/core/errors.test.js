import { createModel, Runtime } from '@v2r';
import { afterEach, expect, test } from 'vitest';

afterEach(() => delete Runtime.config.compat);

test.each([
  [undefined, ['watcher', 'hook']],
  ['2.6.13', ['watcher', 'hook']],
  ['2.6.10', ['hook']],
  ['2.5.22', []],
])('an app written for Vue %s has the promises of %j handled', (compat, expected) => {
  Runtime.config.compat = compat;
  const handled = [];
  const promise = (name) => () => ({ then() {}, catch: () => handled.push(name) });
  createModel({
    data: { count: 0 },
    watch: { count: { immediate: true, handler: promise('watcher') } },
    created: promise('hook'),
  });
  expect(handled).toEqual(expected);
});
