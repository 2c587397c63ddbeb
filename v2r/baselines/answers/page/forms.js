// Fills forms just well enough to get them sent. Nothing that is typed here is compared.

export const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
export const pause = (least = 0) => window.__v2r.settle({ least, most: least + 1000, quiet: 100 });

const TEXTS = [
  [/password|密码/i, 'Maple_42x'],
  [/mail|邮箱/i, 'maple@example.com'],
  [/phone|mobile|\btel\b|手机|电话/i, '13800138000'],
  [/captcha|code|otp|验证码|number/i, '1234'],
  [/\burl\b|host|server/i, 'https://example.com'],
];
const setValue = (field, text) => {
  Object.getOwnPropertyDescriptor(field.constructor.prototype, 'value').set.call(field, text);
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
};

export function fill(root, name = 'maple') {
  for (const field of root.querySelectorAll('input, textarea')) {
    if (!isShown(field) || field.readOnly || field.disabled || field.value) continue;
    if (!/^(text|textarea|email|password|tel|url|number|search)$/.test(field.type)) continue;
    const about = `${field.type} ${field.name} ${field.id} ${field.placeholder} ${field.autocomplete}`;
    setValue(field, TEXTS.find(([pattern]) => pattern.test(about))?.[1] ?? name);
  }
}

const BUTTONS = 'button, [type=submit], [role=button], [class*=btn], [class*=button], a:not([href])';
const ENTER = /log\s?-?(in|on)|sign\s?-?in|登\s?[录陆錄入]|ログイン|로그인|войти|anmeld|connexion|entrar|acced|iniciar/i;

/** The likeliest button first. Some forms have none, and some have several. */
function buttonsNear(password) {
  const rank = (button) =>
    4 * ENTER.test(button.innerText || button.value || '') +
    2 * button.matches('form [type=submit], form button:not([type]), [class*=primary]') +
    button.matches('button, input');
  const follows = (button) => password.compareDocumentPosition(button) & Node.DOCUMENT_POSITION_FOLLOWING;
  const buttons = [...document.querySelectorAll(BUTTONS)].filter(isShown).filter(follows);
  return buttons.sort((a, b) => rank(b) - rank(a));
}

/** False if there is no form. `name` goes where the form does not say what it wants. */
export async function logIn(name) {
  const password = [...document.querySelectorAll('input[type=password]')].find(isShown);
  if (!password) return false;
  fill(document, name);
  for (const box of document.querySelectorAll('input[type=checkbox]:required:not(:checked)')) box.click();
  await pause();
  const [button] = buttonsNear(password);
  if (button) button.click();
  else if (password.form) password.form.requestSubmit();
  else
    for (const type of ['keydown', 'keyup'])
      password.dispatchEvent(new KeyboardEvent(type, { key: 'Enter', keyCode: 13, bubbles: true }));
  return true;
}
