// The three surfaces on which a colour is picked with the mouse.
import type { MouseEvent as ReactMouseEvent } from 'react';
import { followDrag } from '../shared/drag';
import { type Color, toRgb } from './color';

interface PickerProps {
  color: Color;
  onPick(part: Partial<Color>): void;
}

const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

/** Calls back with the pointer's place in the element, from the press to the release. */
const dragging = (onMove: (x: number, y: number, box: DOMRect) => void) => (press: ReactMouseEvent) => {
  const box = press.currentTarget.getBoundingClientRect();
  const move = ({ clientX, clientY }: MouseEvent | ReactMouseEvent) =>
    onMove(clientX - box.left, clientY - box.top, box);
  move(press);
  followDrag(move);
};

// The stylesheet's sizes. A hidden element cannot be measured.
const THUMB = 4;
const WIDTH = 280;
const HEIGHT = 180;

const shareOf = (place: number, length: number) => clamp((place - THUMB / 2) / (length - THUMB), 0, 1);
const placeOf = (share: number, length: number) => Math.round(share * (length - THUMB / 2));

export function HueSlider({ color, onPick }: PickerProps) {
  const drag = dragging((_, y, { height }) => onPick({ hue: Math.round(shareOf(y, height) * 360) }));
  return (
    <div className="el-color-hue-slider is-vertical" style={{ float: 'right' }} onMouseDown={drag}>
      <div className="el-color-hue-slider__bar" />
      <div className="el-color-hue-slider__thumb" style={{ left: 0, top: placeOf(color.hue / 360, HEIGHT) }} />
    </div>
  );
}

export function AlphaSlider({ color, onPick }: PickerProps) {
  const drag = dragging((x, _, { width }) => onPick({ alpha: Math.round(shareOf(x, width) * 100) }));
  const [clear, solid] = [0, 100].map((alpha) => toRgb({ ...color, alpha }, true));
  return (
    <div className="el-color-alpha-slider" onMouseDown={drag}>
      <div
        className="el-color-alpha-slider__bar"
        style={{ background: `linear-gradient(to right, ${clear} 0%, ${solid} 100%)` }}
      />
      <div className="el-color-alpha-slider__thumb" style={{ left: placeOf(color.alpha / 100, WIDTH), top: 0 }} />
    </div>
  );
}

export function ShadePanel({ color, onPick }: PickerProps) {
  const drag = dragging((x, y, { width, height }) =>
    onPick({ saturation: clamp(x / width, 0, 1) * 100, value: 100 - clamp(y / height, 0, 1) * 100 }),
  );
  const place = { left: (color.saturation * WIDTH) / 100, top: ((100 - color.value) * HEIGHT) / 100 };
  return (
    <div className="el-color-svpanel" style={{ backgroundColor: `hsl(${color.hue}, 100%, 50%)` }} onMouseDown={drag}>
      <div className="el-color-svpanel__white" />
      <div className="el-color-svpanel__black" />
      <div className="el-color-svpanel__cursor" style={place}>
        <div />
      </div>
    </div>
  );
}
