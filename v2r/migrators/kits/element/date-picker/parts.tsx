// The pieces that the panel for one date and the panel for a range share.
import { component, Transition, useChange, useFields } from '@v2r/kit';
import clsx from 'clsx';
import { type ComponentProps, type ReactNode, useRef } from 'react';
import { Button } from '../button/Button';
import { Input } from '../input/Input';
import { useClickOutside } from '../shared/useClickOutside';
import { formatDate, parseDate, word } from './formats';
import { type PanelProps, shownIf } from './panel';
import { TimePanel } from './TimePanel';
import type { SelectableRange } from './times';

export function Body({
  options: { shortcuts },
  onPick,
  children,
}: Pick<PanelProps, 'options' | 'onPick'> & { children: ReactNode }) {
  return (
    <div className="el-picker-panel__body-wrapper">
      {shortcuts && (
        <div className="el-picker-panel__sidebar">
          {shortcuts.map((shortcut, index) => (
            <button
              key={index}
              type="button"
              className="el-picker-panel__shortcut"
              onClick={() => shortcut.onClick?.({ $emit: (_, value) => onPick(value) })}
            >
              {shortcut.text}
            </button>
          ))}
        </div>
      )}
      <div className="el-picker-panel__body">{children}</div>
    </div>
  );
}

interface PageButtonProps extends ComponentProps<'button'> {
  /** A year is a double arrow, and the sign gives the direction. */
  months: number;
}

export function PageButton({ months, className, ...rest }: PageButtonProps) {
  const icon = `el-icon-${Math.abs(months) > 1 ? 'd-' : ''}arrow-${months < 0 ? 'left' : 'right'}`;
  return (
    <button
      type="button"
      className={clsx('el-picker-panel__icon-btn', icon, rest.disabled && 'is-disabled', className)}
      {...rest}
    />
  );
}

interface FooterProps {
  /** The text of the button before OK. */
  action: string;
  isShown?: boolean;
  canConfirm?: boolean;
  onAction(): void;
  onConfirm(): void;
}

export const Footer = ({ action, isShown = true, canConfirm = true, onAction, onConfirm }: FooterProps) => (
  <div className="el-picker-panel__footer" style={shownIf(isShown)}>
    <Button type="text" size="mini" className="el-picker-panel__link-btn" onClick={onAction}>
      {action}
    </Button>
    <Button plain size="mini" className="el-picker-panel__link-btn" disabled={!canConfirm} onClick={onConfirm}>
      {word('confirm')}
    </Button>
  </div>
);

interface EditorProps {
  value?: Date;
  format: string;
  placeholder: string;
  disabled?: boolean;
  readonly?: boolean;
  onFocus?(): void;
  onEnter(typed: Date): void;
}

/** A field for the day or the time alone. */
export const Editor = component<EditorProps>(function Editor({ value, format, onEnter, ...rest }) {
  const [state, setState] = useFields({ typed: null as string | null });
  function commit(typed: string) {
    const date = parseDate(typed, format);
    if (!date) return;
    setState({ typed: null });
    onEnter(date);
  }
  useChange(value && +value, () => setState({ typed: null }));
  return (
    <Input
      {...rest}
      size="small"
      value={state.typed ?? formatDate(value, format)}
      onInput={(typed) => setState({ typed })}
      onChange={commit}
    />
  );
});

interface TimeEditorProps extends EditorProps {
  wrapClass: string;
  /** The time that its panel shows while there is no value. */
  fallback?: Date;
  allowed?: SelectableRange;
  /** Gets no date when a choice that began with none is cancelled. */
  onEnter(time: Date | undefined): void;
}

/** An editor with a time panel under it. */
export const TimeEditor = component<TimeEditorProps>(function TimeEditor({ wrapClass, fallback, allowed, ...editor }) {
  const [state, setState] = useFields({ isOpen: false });
  const root = useRef<HTMLElement>(null);
  function pick(time: Date | undefined, staysOpen = false) {
    setState({ isOpen: staysOpen });
    editor.onEnter(time);
  }
  useClickOutside(
    () => [root.current],
    () => setState({ isOpen: false }),
  );
  return (
    <span ref={root} className={wrapClass}>
      <Editor {...editor} onFocus={() => setState({ isOpen: true })} onEnter={pick} />
      <Transition name="el-zoom-in-top" show={state.isOpen}>
        <div className="el-time-panel el-popper">
          <TimePanel
            isOpen={state.isOpen}
            dates={[editor.value]}
            fallback={fallback}
            format={editor.format}
            options={{ selectableRange: allowed }}
            onPick={pick}
          />
        </div>
      </Transition>
    </span>
  );
});
