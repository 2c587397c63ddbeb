import { component, useChange, useFields, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { useRef } from 'react';
import { Button } from '../button/Button';
import { Input } from '../input/Input';
import { type Size, t } from '../shared/config';
import { useDisabled, useSize, useValidation } from '../shared/field';
import { Popper } from '../shared/Popper';
import { useClickOutside } from '../shared/useClickOutside';
import { type Color, parseColor, RED, toHex, toRgb } from './color';
import { AlphaSlider, HueSlider, ShadePanel } from './pickers';

export interface ColorPickerProps {
  value?: string | null;
  size?: Size;
  popperClass?: string;
  predefine?: string[];
  colorFormat?: 'hex' | 'rgb';
  showAlpha?: boolean;
  disabled?: boolean;
  onInput?: (color: string | null) => void;
  onChange?: (color: string | null) => void;
  onActiveChange?: (color: string) => void;
}

export const ColorPicker = component<ColorPickerProps>(function ColorPicker(props) {
  const { value, size: ownSize, popperClass, predefine, colorFormat, showAlpha, disabled, ...others } = props;
  const { onInput, onChange, onActiveChange, ...rest } = others;
  const [size, isDisabled] = [useSize(ownSize), useDisabled(disabled)];
  const [root, panel] = [useRef<HTMLDivElement>(null), useRef<HTMLElement>(null)];
  const write = (color?: Color) =>
    !color ? '' : showAlpha || colorFormat === 'rgb' ? toRgb(color, showAlpha) : toHex(color);
  const [state, setState] = useFields({ isOpen: false, picked: parseColor(value), typed: write(parseColor(value)) });
  // The panel keeps its last colour when the value is cleared.
  const last = useRef(RED);
  const color = (last.current = state.picked ?? last.current);
  const shown = state.picked ? toRgb(color, showAlpha) : 'transparent';

  function pick(picked?: Color) {
    // Text that changes no colour stays as it was typed.
    if (write(picked) !== write(state.picked)) setState({ typed: write(picked) });
    setState({ picked });
  }

  function choose(chosen: string | null) {
    setState({ isOpen: false });
    onInput?.(chosen);
    onChange?.(chosen);
    if (!chosen) pick();
  }

  useValidation(value);
  useChange(value, () => pick(parseColor(value)));
  useChange(shown, () => {
    const given = parseColor(value);
    if (state.isOpen && shown !== (given && toRgb(given, showAlpha))) onActiveChange?.(shown);
  });
  useClickOutside(
    () => [root.current, panel.current],
    () => {
      setState({ isOpen: false });
      pick(parseColor(value));
    },
  );
  const picker = { color, onPick: (part: Partial<Color>) => pick({ ...color, ...part }) };
  const takeTyped = () => pick(parseColor(state.typed) ?? state.picked);
  const swatches = predefine?.map((each) => parseColor(each) ?? RED);

  return withAttrs(
    rest,
    <div
      ref={root}
      className={clsx('el-color-picker', isDisabled && 'is-disabled', size && `el-color-picker--${size}`)}
    >
      {isDisabled && <div className="el-color-picker__mask" />}
      <div className="el-color-picker__trigger" onClick={() => isDisabled || setState({ isOpen: !state.isOpen })}>
        <span className={clsx('el-color-picker__color', showAlpha && 'is-alpha')}>
          <span className="el-color-picker__color-inner" style={{ backgroundColor: shown }} />
          {!state.picked && <span className="el-color-picker__empty el-icon-close" />}
        </span>
        <span
          className="el-color-picker__icon el-icon-arrow-down"
          style={state.picked ? undefined : { display: 'none' }}
        />
      </div>
      <Popper
        open={state.isOpen}
        reference={() => root.current}
        elementRef={panel}
        transition="el-zoom-in-top"
        className={clsx('el-color-dropdown el-color-picker__panel', popperClass)}
      >
        <div className="el-color-dropdown__main-wrapper">
          <HueSlider {...picker} />
          <ShadePanel {...picker} />
        </div>
        {showAlpha && <AlphaSlider {...picker} />}
        {swatches && (
          <div className="el-color-predefine">
            <div className="el-color-predefine__colors">
              {swatches.map((swatch, index) => (
                <div
                  key={index}
                  className={clsx('el-color-predefine__color-selector', {
                    selected: state.picked && toRgb(swatch, true) === toRgb(color, true),
                    'is-alpha': swatch.alpha < 100,
                  })}
                  onClick={() => pick(swatch)}
                >
                  <div style={{ backgroundColor: toRgb(swatch, true) }} />
                </div>
              ))}
            </div>
          </div>
        )}
        <div className="el-color-dropdown__btns">
          <span className="el-color-dropdown__value" onKeyUp={(event) => event.key === 'Enter' && takeTyped()}>
            <Input
              size="mini"
              value={state.typed}
              validateEvent={false}
              onInput={(typed: string) => setState({ typed })}
              onBlur={takeTyped}
            />
          </span>
          <Button size="mini" type="text" className="el-color-dropdown__link-btn" onClick={() => choose(null)}>
            {t('el.colorpicker.clear')}
          </Button>
          <Button size="mini" plain className="el-color-dropdown__btn" onClick={() => choose(write(state.picked))}>
            {t('el.colorpicker.confirm')}
          </Button>
        </div>
      </Popper>
    </div>,
  );
});
