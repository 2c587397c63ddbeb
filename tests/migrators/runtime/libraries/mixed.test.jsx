// One library is bridged, and another is translated.
import { mountApp, observe, observer } from '@v2r';
import { fromVue } from '@v2r/bridge';
import { fromLibrary } from '@v2r/options';
import { expect, test } from 'vitest';
import { settle } from '../seeded.js';
import { page } from './sides.js';

test('a translated component right inside a bridged one gets new props', async () => {
  const Panel = fromVue({
    render(h) {
      return h('section', this.$slots.default);
    },
  });
  const Count = fromLibrary({
    props: ['value'],
    render(h) {
      return h('b', this.value);
    },
  });
  const state = observe({ count: 1 });
  const App = observer(() => (
    <Panel>
      <Count value={state.count} />
    </Panel>
  ));
  document.body.innerHTML = '<div id="app"></div>';
  mountApp(<App />, '#app');
  await settle();
  state.count = 2;
  await settle();
  expect(page()).toBe('<body><section><b>2</b></section></body>');
});
