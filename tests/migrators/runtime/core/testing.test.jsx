import { observer, TransitionGroup, useObservable } from '@v2r';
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

test.each([
  [{}, 1],
  [{ stubs: { 'transition-group': false } }, 2],
])('with %j, a ported test sees %i of two rows just after one has left', (options, count) => {
  const Rows = ({ names }) => (
    <TransitionGroup>
      {names.map((name) => (
        <p key={name}>{name}</p>
      ))}
    </TransitionGroup>
  );
  const wrapper = mount(Rows, { ...options, propsData: { names: ['rope', 'tar'] } });
  wrapper.setProps({ names: ['rope'] });
  expect(wrapper.findAll('p').length).toBe(count);
});
