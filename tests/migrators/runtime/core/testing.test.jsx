import { observer, useObservable } from '@v2r';
import { mount } from '@v2r/testing/mount';
import { expect, test } from 'vitest';

test('a ported test sees a change without waiting for it', () => {
  let shown;
  const Count = observer(function Count() {
    shown = useObservable(() => ({ count: 1 }));
    return <b>{shown.count}</b>;
  });
  const wrapper = mount(Count);
  shown.count++;
  expect(wrapper.find('b').text()).toBe('2');
  shown.count++;
  expect(wrapper.text()).toBe('3');
});
