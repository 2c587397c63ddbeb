import { text } from '@v2r/helpers';
import { component, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { since } from '../shared/version';

type Scale = (string | { color: string; percentage: number })[];

export interface ProgressProps {
  percentage?: number;
  type?: 'line' | 'circle' | 'dashboard';
  status?: 'success' | 'exception' | 'warning' | null;
  strokeWidth?: number;
  strokeLinecap?: 'butt' | 'round' | 'square';
  width?: number;
  color?: string | Scale | ((percentage: number) => string);
  defineBackColor?: string;
  textColor?: string;
  format?: (percentage: number) => string;
  textInside?: boolean;
  showText?: boolean;
}

const STROKES = { success: '#13ce66', exception: '#ff4949', warning: '#e6a23c' };
const LINE_ICONS = { success: 'circle-check', exception: 'circle-close', warning: 'warning' };
const RING_ICONS = { success: 'check', exception: 'close', warning: 'warning' };

function colorAt(color: ProgressProps['color'], percentage: number): string | undefined {
  if (!Array.isArray(color)) return typeof color === 'function' ? color(percentage) : color;
  const last = color.at(-1);
  if (typeof last === 'string' && !since('2.14.0')) return last;
  const levels = color
    .map((each, index) =>
      typeof each === 'string' ? { color: each, percentage: ((index + 1) * 100) / color.length } : each,
    )
    .sort((a, b) => a.percentage - b.percentage);
  return (levels.find((level) => level.percentage > percentage) ?? levels.at(-1))?.color;
}

interface RingProps extends Required<Pick<ProgressProps, 'percentage' | 'width' | 'strokeWidth' | 'strokeLinecap'>> {
  isOpen: boolean;
  stroke: string;
  track: string;
}

function Ring({ percentage, width, strokeWidth, strokeLinecap, isOpen, stroke, track }: RingProps) {
  const thickness = ((strokeWidth / width) * 100).toFixed(1);
  const radius = Math.trunc(50 - Number(thickness) / 2);
  const start = isOpen ? radius : -radius;
  const arc = `a ${radius} ${radius} 0 1 1 0`;
  const line = { d: `M 50 50 m 0 ${start} ${arc} ${-2 * start} ${arc} ${2 * start}`, fill: 'none' };
  const around = 2 * Math.PI * radius;
  const length = isOpen ? around * 0.75 : around;
  const dashes = (drawn: number) => ({
    strokeDasharray: `${drawn}px, ${around}px`,
    strokeDashoffset: `${(length - around) / 2}px`,
  });
  return (
    <div className="el-progress-circle" style={{ height: `${width}px`, width: `${width}px` }}>
      <svg viewBox="0 0 100 100">
        <path
          className="el-progress-circle__track"
          {...line}
          stroke={track}
          strokeWidth={thickness}
          style={dashes(length)}
        />
        <path
          className="el-progress-circle__path"
          {...{ ...line, stroke, strokeLinecap }}
          strokeWidth={percentage ? thickness : 0}
          style={{ ...dashes((length * percentage) / 100), transition: 'stroke-dasharray 0.6s, stroke 0.6s' }}
        />
      </svg>
    </div>
  );
}

export const Progress = component<ProgressProps>(function Progress(props) {
  const { percentage = 0, type = 'line', status, strokeWidth = 6, strokeLinecap = 'round', ...others } = props;
  const { width = 126, color, format, textInside, showText = true, ...remaining } = others;
  const { defineBackColor = '#ebeef5', textColor = '#606266', ...rest } = remaining;
  const colors = since('2.15.11') ? { back: defineBackColor, text: textColor } : {};
  const label = typeof format === 'function' ? text(format(percentage) || '') : `${percentage}%`;
  const fill = colorAt(color, percentage);
  const isLine = type === 'line';
  const fontSize = isLine ? 12 + strokeWidth * 0.4 : width * 0.111111 + 2;

  return withAttrs(
    rest,
    <div
      className={clsx('el-progress', `el-progress--${type}`, status && `is-${status}`, {
        'el-progress--without-text': !showText,
        'el-progress--text-inside': textInside,
      })}
      role="progressbar"
      aria-valuenow={percentage}
      aria-valuemin={0}
      aria-valuemax={100}
    >
      {isLine ? (
        <div className="el-progress-bar">
          <div className="el-progress-bar__outer" style={{ height: `${strokeWidth}px`, backgroundColor: colors.back }}>
            <div className="el-progress-bar__inner" style={{ width: `${percentage}%`, backgroundColor: fill }}>
              {showText && textInside && (
                <div className="el-progress-bar__innerText" style={{ color: colors.text }}>
                  {label}
                </div>
              )}
            </div>
          </div>
        </div>
      ) : (
        <Ring
          {...{ percentage, width, strokeWidth, strokeLinecap }}
          isOpen={type === 'dashboard'}
          stroke={fill || (status && STROKES[status]) || '#20a0ff'}
          track={colors.back ?? '#e5e9f2'}
        />
      )}
      {showText && !textInside && (
        <div className="el-progress__text" style={{ fontSize, color: colors.text }}>
          {status ? <i className={`el-icon-${(isLine ? LINE_ICONS : RING_ICONS)[status]}`} /> : label}
        </div>
      )}
    </div>,
  );
});
