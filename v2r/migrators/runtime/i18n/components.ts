// `<i18n>` and `<i18n-n>`: messages and numbers with elements among their parts.
import { functional } from '../component/functional';
import type { Loose } from './types';

const tag = { type: [String, Boolean, Object], default: 'span' };

function wrap(h: Loose, { props, data }: Loose, content: Loose) {
  return props.tag === false ? content : h(props.tag && props.tag !== true ? props.tag : 'span', data, [content]);
}

/** Named slots fill the placeholders. Without any, the children do, by `place` attribute or by position. */
function valuesOf({ props, slots }: Loose): Loose {
  const { default: children = [], ...named } = slots();
  if (!props.places && (Object.keys(named).length || !children.length)) return slots();
  const nodes = children.filter((node: Loose) => node.tag || node.text.trim());
  const placeOf = (node: Loose) => node.data?.attrs?.place;
  const keyed = nodes.map((node: Loose, index: number) => [nodes.every(placeOf) ? placeOf(node) : index, node]);
  return { ...props.places, ...Object.fromEntries(keyed) };
}

export const I18nText = functional({
  name: 'i18n',
  props: { tag, path: String, locale: String, places: [Array, Object] },
  render(h: Loose, context: Loose) {
    const { path, locale } = context.props;
    return wrap(h, context, context.parent.$i18n?.i(path, locale, valuesOf(context)));
  },
});

export const I18nNumber = functional({
  name: 'i18n-n',
  props: { tag, value: Number, format: [String, Object], locale: String },
  render(h: Loose, context: Loose) {
    const { value, format, locale } = context.props;
    const options = typeof format === 'string' ? { key: format } : format;
    const parts: Intl.NumberFormatPart[] = context.parent.$i18n?.numberParts(value, { ...options, locale }) ?? [];
    const content = parts.map(
      ({ type, value: text }, index) => context.scopedSlots[type]?.({ [type]: text, index, parts }) ?? text,
    );
    return wrap(h, context, content);
  },
});
