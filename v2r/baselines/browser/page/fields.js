// The fields of the page's forms, with the rules that can be read without running the app's code.
import { everything, isReachable, isVisible, labelOf, selectorOf } from './elements.js';

export const formsAmong = (() => {
  const FIELDS = 'input:not([type=hidden], [type=submit], [type=button], [type=reset], [type=image]), textarea, select';
  const DIALOG = 'dialog, [role=dialog], [role=alertdialog], .modal, .v-dialog, .ivu-modal, .van-dialog';
  const ROW = '[class*=form-item]:not([class*=form-item_], [class*=form-item-]), .form-group, .v-input, .field, .van-field';
  const COMPLAINT = '[class*=error], [class*=invalid], [class*=danger], [class*=explain], [role=alert]';
  const PICKER = /select|cascader|picker|date-editor|calendar|autocomplete/;
  const MOST_FIELDS = 40;
  const MOST_LEVELS = 6;

  /** As pairs of a name and a value, from the forms that validation libraries give rules in. */
  function flatten(rule, name = '', depth = 0) {
    if (rule instanceof RegExp) return [['pattern', rule.source]];
    if (typeof rule === 'function') return [['code', String(rule)]];
    if (rule && typeof rule === 'object') {
      const nameOf = (key) => (Array.isArray(rule) ? name : key);
      const entries = depth < 4 ? Object.entries(rule) : [];
      return entries.flatMap(([key, each]) => flatten(each, nameOf(key), depth + 1));
    }
    if (rule === undefined || rule === null || rule === false) return [];
    if (name || typeof rule !== 'string') return [[name, String(rule)]];
    return rule.split('|').map((part) => /^([^:]*):?(.*)$/s.exec(part).slice(1));
  }

  function libraryRules({ instance, context, model, validation }) {
    const path = (model ?? '').split('.');
    const vuelidate = context?.$options.validations && path.reduce((at, key) => at?.[key], context.$v);
    const found = [validation, vuelidate?.$params];
    for (let vm = instance, level = 0; vm && level < MOST_LEVELS; vm = vm.$parent, level++) {
      if (vm.$el?.localName === 'form') break;
      if (vm.getRules) return [...found, vm.getRules(), { required: vm.required }];
      found.push(vm.$props?.rules);
    }
    return found;
  }

  function rulesOf(field, origin) {
    const native = ['required', 'min', 'max', 'minlength', 'maxlength'].map((name) => [name, field.getAttribute(name)]);
    if (field.pattern) native.push(['pattern', `^(?:${field.pattern})$`]);
    let given = [];
    try {
      given = flatten(libraryRules(origin));
    } catch {
      // The app's own getters may need what has not loaded yet.
    }
    return [...native.filter(([, value]) => value !== null), ...given].map((pair) => pair.map((text) => text.toWellFormed()));
  }

  function complaintOf(field) {
    const row = field.closest(ROW) ?? field.parentElement;
    const said = [...row.querySelectorAll(COMPLAINT)].filter((each) => !each.contains(field) && isVisible(each));
    const isMarked = field.matches('[aria-invalid=true], .is-invalid') || row.matches('.is-error, .has-error');
    return said.map((each) => each.innerText).join(' ').trim() || field.validationMessage || (isMarked ? 'invalid' : '');
  }

  function kindOfField(field, origin) {
    if (field.type === 'file' || field.localName === 'select') return field.type === 'file' ? 'file' : 'select';
    if (/checkbox|radio/.test(field.type)) return 'choice';
    const wrappers = [field.parentElement, field.parentElement.parentElement];
    const isPicker = origin.library && wrappers.some((each) => PICKER.test(each?.getAttribute('class') ?? ''));
    return field.readOnly || isPicker ? 'picker' : 'text';
  }

  /** Libraries hide a box behind its label, and a picker's field behind the text of its value. */
  function handleOf(field, kind) {
    if (!/choice|picker/.test(kind) || isReachable(field)) return field;
    if (kind === 'choice') return field.labels[0];
    return [...field.parentElement.parentElement.children].find((each) => !each.contains(field) && isReachable(each));
  }

  function describe(field, origin) {
    const kind = kindOfField(field, origin);
    const handle = handleOf(field, kind);
    if (!handle || field.disabled || !isReachable(kind === 'file' && !isVisible(field) ? field.parentElement : handle)) return [];
    const group = field.closest('[role=group], [role=radiogroup]');
    const peers = group ? [...group.querySelectorAll('input')] : [...document.getElementsByName(field.name), field];
    const row = field.closest(ROW);
    const hints = [...['id', 'name', 'placeholder', 'inputmode', 'autocomplete'].map((name) => field.getAttribute(name)), origin.model];
    return {
      selector: selectorOf(handle),
      kind,
      type: field.localName === 'input' ? field.type : '',
      label: labelOf(field).toWellFormed(),
      hint: [...hints, labelOf(field), row?.querySelector('label')?.innerText].filter(Boolean).join(' ').toWellFormed(),
      model: origin.model ?? '',
      is_numeric: field.type === 'number' || Boolean(origin.isNumeric) || field.role === 'spinbutton',
      is_filled: kind === 'choice' ? peers[0] !== field && Boolean(group || field.name) || peers.some((each) => each.checked) : Boolean(field.value || (handle !== field && handle.innerText?.trim()) || row?.querySelector('[class*=tag]:not([class*=tags])')),
      options: [...(field.options ?? [])].filter((each) => each.value && !each.disabled).map((each) => each.label),
      accept: field.accept ?? '',
      rules: rulesOf(field, origin),
      complaint: complaintOf(field).slice(0, 200).toWellFormed(),
    };
  }

  /** `origins` tells who wrote each element. Each form comes with the buttons that may send it. */
  return function formsAmong(origins, roots, buttons) {
    const groups = new Map();
    for (const field of everything().filter((each) => each.matches(FIELDS))) {
      const origin = origins.get(field) ?? {};
      const home = field.closest('form') ?? field.closest(DIALOG) ?? roots.find((root) => root.contains(field));
      // A library's own fields, such as a pager's, are no part of what is sent.
      const isAsked = origin.model || !origin.library || field.closest(`form, ${DIALOG}`);
      if (!home || !isAsked || groups.get(home)?.length >= MOST_FIELDS) continue;
      groups.set(home, [...(groups.get(home) ?? [])].concat(describe(field, origin)));
    }
    return [...groups].flatMap(([home, fields]) => {
      const within = (scope) => [...buttons].filter(([button]) => scope.contains(button)).map(([, found]) => found);
      const limit = home.closest(DIALOG) ?? roots.find((root) => root.contains(home)) ?? document.body;
      let scope = home.closest(DIALOG) ?? home;
      while (scope !== limit && !within(scope).length) scope = scope.parentElement;
      return fields.length ? { fields, buttons: within(scope), in_page: roots.some((root) => root.contains(home)) } : [];
    });
  };
})();
