import type { CSSProperties } from 'react';

export type Autosize = boolean | { minRows?: number; maxRows?: number };

const LAYOUT =
  /^(width|box-sizing|line-height|letter-spacing|font-(family|size|weight)|text-(indent|rendering|transform)|padding-(top|right|bottom|left)|border-(top|right|bottom|left)-width)$/;

/** The height of a textarea's text and of one row, measured on an unseen twin so that nothing scrolls. */
function measure(style: CSSStyleDeclaration, content: string): { whole: number; single: number } {
  const twin = document.createElement('textarea');
  twin.style.cssText =
    'position: absolute; top: 0; right: 0; visibility: hidden; height: 0 !important; overflow: hidden !important';
  for (const name of style) if (LAYOUT.test(name)) twin.style.setProperty(name, style.getPropertyValue(name));
  document.body.append(twin);
  const single = twin.scrollHeight;
  twin.value = content;
  const whole = twin.scrollHeight;
  twin.remove();
  return { whole, single };
}

/** Any textarea is at least a row high. With `autosize` it is as high as its text, within the limits. */
export function textareaHeights(textarea: HTMLTextAreaElement, autosize?: Autosize): CSSProperties {
  const style = getComputedStyle(textarea);
  const padding = parseFloat(style.paddingTop) + parseFloat(style.paddingBottom);
  const border = parseFloat(style.borderTopWidth) + parseFloat(style.borderBottomWidth);
  const frame = style.boxSizing === 'border-box' ? padding + border : 0;
  const { whole, single } = measure(style, textarea.value || textarea.placeholder);
  const ofRows = (rows: number) => (single - padding) * rows + frame;

  const { minRows = 1, maxRows } = typeof autosize === 'object' ? autosize : {};
  const minHeight = ofRows(minRows);
  if (!autosize) return { minHeight };
  return { minHeight, height: Math.min(Math.max(whole - padding + frame, minHeight), ofRows(maxRows ?? Infinity)) };
}
