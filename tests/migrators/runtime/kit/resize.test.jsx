import { mountApp, observer } from '@v2r';
import { afterEach, expect, test, vi } from 'vitest';
import versions from '../../../../v2r/migrators/kits/element/shared/library-version.json';
import { useResize } from '../../../../v2r/migrators/kits/element/shared/useResize';

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['2.15.6', 1],
  ['2.15.7', 0],
])('under Element %s, a change of size is heard %i times at once', async (release, atOnce) => {
  versions.library = release;
  let resized;
  vi.stubGlobal('ResizeObserver', function (callback) {
    resized = callback;
    return { observe() {}, disconnect() {} };
  });
  const heard = vi.fn();
  const Box = observer(function Box() {
    useResize(() => document.body, heard);
    return <div />;
  });
  document.body.innerHTML = '<div id="app"></div>';
  mountApp(<Box />, '#app');
  resized();
  expect(heard).toHaveBeenCalledTimes(atOnce);
  await vi.waitFor(() => expect(heard).toHaveBeenCalledTimes(1), 10_000);
});
