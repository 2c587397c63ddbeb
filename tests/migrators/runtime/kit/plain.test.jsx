// The Element kit under a page of plain React. Nothing here loads the runtime.
import { fireEvent, render, screen, waitFor } from '@testing-library/react/pure';
import { host } from '@v2r/kit';
import { mountApp } from '@v2r/root/plain';
import { createElement, useEffect, useRef, useState } from 'react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Button } from '../../../../v2r/migrators/kits/element/button/Button';
import { Checkbox } from '../../../../v2r/migrators/kits/element/checkbox/Checkbox';
import { CheckboxGroup } from '../../../../v2r/migrators/kits/element/checkbox/CheckboxGroup';
import { Dialog } from '../../../../v2r/migrators/kits/element/dialog/Dialog';
import { Form } from '../../../../v2r/migrators/kits/element/form/Form';
import { FormItem } from '../../../../v2r/migrators/kits/element/form/FormItem';
import { Input } from '../../../../v2r/migrators/kits/element/input/Input';
import { Loading } from '../../../../v2r/migrators/kits/element/loading/Loading';
import { MessageBox } from '../../../../v2r/migrators/kits/element/message-box/MessageBox';
import { Message } from '../../../../v2r/migrators/kits/element/notices/Message';
import { Radio } from '../../../../v2r/migrators/kits/element/radio/Radio';
import { Option } from '../../../../v2r/migrators/kits/element/select/Option';
import { Select } from '../../../../v2r/migrators/kits/element/select/Select';
import { Table } from '../../../../v2r/migrators/kits/element/table/Table';
import { TableColumn } from '../../../../v2r/migrators/kits/element/table/TableColumn';
import { Tree } from '../../../../v2r/migrators/kits/element/tree/Tree';
import { stubResizeObserver } from './layout';

stubResizeObserver();
Element.prototype.scrollTo = () => {};

let errors;
let page;
beforeEach(() => void (errors = vi.spyOn(console, 'error')));
afterEach(() => {
  page.unmount();
  expect(host.observing).toBeUndefined();
  expect(errors.mock.calls).toEqual([]);
  errors.mockRestore();
});

const show = (component) => (page = render(createElement(component), { reactStrictMode: true }));
const eventually = (check) => waitFor(check, { timeout: 10_000 });
const texts = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent);
const press = async (text) => fireEvent.click(await screen.findByText(text));

/** A write to anything inside it throws. */
function frozen(value) {
  if (typeof value === 'object' && value) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

test('a table follows its data and its slots, and reports a selection that new data clears', async () => {
  function Books() {
    const [books, setBooks] = useState(() => frozen([{ title: 'Emma' }, { title: 'Kim' }]));
    const [chosen, setChosen] = useState([]);
    return (
      <Table data={books} onSelectionChange={setChosen}>
        <TableColumn type="selection" />
        <TableColumn prop="title" label={`${chosen.length} chosen`} />
        <TableColumn>
          {({ row }) => (
            <Button onClick={() => setBooks(frozen(books.filter((each) => each !== row)))}>
              {`drop ${row.title} of ${books.length}`}
            </Button>
          )}
        </TableColumn>
      </Table>
    );
  }
  show(Books);
  await eventually(() => expect(texts('tbody tr')).toEqual(['Emmadrop Emma of 2', 'Kimdrop Kim of 2']));
  fireEvent.click(document.querySelector('tbody input'));
  await screen.findByText('1 chosen');
  await press('drop Emma of 2');
  await eventually(() => expect(texts('tr')).toEqual(['0 chosen', 'Kimdrop Kim of 1']));
});

test('a form validates state, and resets it through a callback', async () => {
  const rules = { 'author.name': { min: 3, message: 'Too short', trigger: 'change' } };
  function Editor() {
    const [draft, setDraft] = useState(() => frozen({ author: { name: 'Austen' } }));
    const form = useRef(null);
    return (
      <Form ref={form} model={draft} rules={rules} onResetFields={setDraft}>
        <FormItem prop="author.name">
          <Input value={draft.author.name} onInput={(name) => setDraft(frozen({ author: { name } }))} />
        </FormItem>
        <Button onClick={() => form.current.resetFields()}>Reset</Button>
      </Form>
    );
  }
  show(Editor);
  fireEvent.input(await screen.findByDisplayValue('Austen'), { target: { value: 'Au' } });
  await screen.findByText('Too short');
  expect(screen.getByRole('textbox').value).toBe('Au');
  await press('Reset');
  await screen.findByDisplayValue('Austen');
  await eventually(() => expect(screen.queryByText('Too short')).toBeNull());
});

test('controls report the value that their owner has taken', async () => {
  const heard = [];
  function Choices() {
    const [port, setPort] = useState('');
    const [side, setSide] = useState('left');
    const [cargo, setCargo] = useState(() => frozen([]));
    return (
      <div>
        <Select value={port} onInput={setPort}>
          <Option value="oslo" label="Oslo" />
        </Select>
        <Radio value={side} label="right" onInput={setSide} onChange={(value) => heard.push(value)} />
        <CheckboxGroup value={cargo} onInput={(next) => setCargo(frozen(next))}>
          <Checkbox label="salt" checked />
          <Checkbox label="tea" checked />
        </CheckboxGroup>
        <p>{cargo.join()}</p>
      </div>
    );
  }
  show(Choices);
  await screen.findByText('salt,tea');
  fireEvent.click(document.querySelector('.el-select'));
  await eventually(() => expect(document.querySelector('body > .el-select-dropdown').style.display).toBe(''));
  await press('Oslo');
  await screen.findByDisplayValue('Oslo');
  await press('right');
  await eventually(() => expect(heard).toEqual(['right']));
});

test.each(['its own root', 'the root of an app'])('under %s, React can remove a dialog from the body', async (root) => {
  function Page() {
    const [step, setStep] = useState(0);
    return (
      <main onClick={() => setStep(step + 1)}>
        {step > 0 && <i>before</i>}
        {step < 2 && (
          <Dialog visible appendToBody>
            inside
          </Dialog>
        )}
        <b>next</b>
      </main>
    );
  }
  const app = document.body.appendChild(document.createElement('div'));
  if (root === 'its own root') show(Page);
  else mountApp(<Page />, app);
  await eventually(() => expect(texts('body > .el-dialog__wrapper')).toEqual(['inside']));
  await press('next');
  await eventually(() => expect(texts('main')).toEqual(['beforenext']));
  await press('next');
  await eventually(() => expect(texts('.el-dialog__wrapper')).toEqual([]));
});

test('services and masks work from an effect', async () => {
  function Page() {
    const [isBusy, setBusy] = useState(true);
    const hasAsked = useRef(false);
    useEffect(() => {
      if (hasAsked.current) return;
      hasAsked.current = true;
      MessageBox.confirm('Sure?', { confirmButtonText: 'Yes' }).then(() => {
        Message.success({ message: 'Saved', duration: 200 });
        setBusy(false);
      });
    }, []);
    return (
      <Loading.Over value={isBusy}>
        <p>rows</p>
      </Loading.Over>
    );
  }
  show(Page);
  const display = (selector) => document.querySelector(selector).style.display;
  await eventually(() =>
    expect([display('p > .el-loading-mask'), display('.el-message-box__wrapper')]).toEqual(['', '']),
  );
  await press('Yes');
  await screen.findByText('Saved');
  await eventually(() => expect([display('p > .el-loading-mask'), texts('.el-message')]).toEqual(['none', []]));
});

test('a tree takes a render function, and shows what the app writes to a node', async () => {
  const data = frozen([{ id: 1, label: 'Cellar', children: [{ id: 2, label: 'Cider' }] }]);
  const content = (h, { node }) => h('b', { class: 'name' }, [node.label, node.expanded ? '-' : '+']);
  function Rooms() {
    const tree = useRef(null);
    return (
      <div>
        <Tree ref={tree} data={data} nodeKey="id" renderContent={content} />
        <a onClick={() => (tree.current.getNode(1).expanded = true)}>open</a>
      </div>
    );
  }
  show(Rooms);
  await press('open');
  await eventually(() => expect(texts('b.name')).toEqual(['Cellar-', 'Cider+']));
});

test('a listener that rejects, and a slot that throws, are reported and the page stays', async () => {
  errors.mockImplementation(() => {});
  const Page = () => (
    <div>
      <Button onClick={() => Promise.reject(new Error('refused'))}>Save</Button>
      <Table data={[{}]}>
        <TableColumn>{({ row }) => row.owner.name}</TableColumn>
      </Table>
    </div>
  );
  show(Page);
  await press('Save');
  await eventually(() => expect(errors.mock.calls.join()).toMatch(/(?=.*refused)(?=.*reading 'name')/s));
  expect([page.container.textContent, errors.mock.calls.join().match(/refused/g)]).toEqual(['Save', ['refused']]);
  errors.mockClear();
});
