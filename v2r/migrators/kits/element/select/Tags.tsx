import { each, listen, mergeRefs } from '@v2r/helpers';
import { component, useFields } from '@v2r/kit';
import clsx from 'clsx';
import { type KeyboardEvent, type RefObject, useLayoutEffect } from 'react';
import type { Size } from '../shared/config';
import { Tag } from '../tag/Tag';

interface TagsProps {
  tags: { key: unknown; label: string | number }[];
  /** The width of the select. */
  width: number;
  size: Size;
  disabled: boolean;
  collapsed?: boolean;
  /** The text of its search field, if it has one. */
  typed?: string;
  autocomplete: string;
  elementRef: RefObject<HTMLDivElement | null>;
  inputRef: RefObject<HTMLInputElement | null>;
  onRemove(index: number): void;
  onRemoveLast(): void;
  onType(text: string): void;
  onFocus(event: FocusEvent): void;
  onBlur(): void;
  onKeyDown(event: KeyboardEvent): void;
}

/** The chosen values of a `multiple` select, and the field that follows them. */
export const Tags = component<TagsProps>(function Tags(props) {
  const { tags, width, size, disabled, collapsed, typed, autocomplete, elementRef, inputRef } = props;
  // Backspace first marks the last tag, and then removes it.
  const [state, setState] = useFields({ isLastMarked: false });
  const tagProps = {
    type: 'info',
    size: size === 'small' || size === 'mini' ? 'mini' : 'small',
    disableTransitions: true,
  } as const;

  function keyDown(event: KeyboardEvent<HTMLInputElement>) {
    const isErasing = event.key === 'Backspace' && !event.currentTarget.value && tags.length > 0;
    if (isErasing && state.isLastMarked) props.onRemoveLast();
    setState({ isLastMarked: isErasing && !state.isLastMarked });
    props.onKeyDown(event);
  }

  useLayoutEffect(() => {
    if (inputRef.current && inputRef.current.value !== typed) inputRef.current.value = typed ?? '';
  }, [inputRef, typed]);

  const type = ({ target, isComposing }: InputEvent) => isComposing || props.onType((target as HTMLInputElement).value);
  const listeners = listen({ input: type, compositionend: type, focus: props.onFocus, blur: props.onBlur });
  const typedWidth = Math.min((typed?.length ?? 0) * 15 + 20, collapsed ? 50 : Infinity);
  return (
    <div
      ref={elementRef}
      className="el-select__tags"
      style={{ width: '100%', maxWidth: width ? width - 32 : undefined }}
    >
      <span>
        {each(tags.slice(0, collapsed ? 1 : undefined), ({ key, label }, index) => (
          <Tag
            key={String(key)}
            {...tagProps}
            closable={!disabled}
            hit={state.isLastMarked && index === tags.length - 1}
            onClose={() => props.onRemove(index)}
          >
            <span className="el-select__tags-text">{label}</span>
          </Tag>
        ))}
        {collapsed && tags.length > 1 && (
          <Tag {...tagProps}>
            <span className="el-select__tags-text">{`+ ${tags.length - 1}`}</span>
          </Tag>
        )}
      </span>
      {typed !== undefined && (
        <input
          ref={mergeRefs(inputRef, listeners)}
          type="text"
          disabled={disabled}
          autoComplete={autocomplete}
          className={clsx('el-select__input', size && `is-${size}`)}
          style={
            width ? { flexGrow: 1, width: `${typedWidth / (width - 32)}%`, maxWidth: width - 42 } : { flexGrow: 1 }
          }
          onKeyDown={keyDown}
        />
      )}
    </div>
  );
});
