import { component, useChange, useFields, useMounted, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import type { KeyboardEvent, MouseEvent } from 'react';
import { consume } from '../shared/consume';
import { useDisabled } from '../shared/field';
import { ARROW_STEPS } from '../shared/numbers';

/** One entry each for low, middling and high scores, or entries by the highest score that they are for. */
type Levels = string[] | Record<number, string | { value: string; excluded?: boolean }>;

export interface RateProps {
  value?: number;
  max?: number;
  disabled?: boolean;
  allowHalf?: boolean;
  /** The highest score that is low. */
  lowThreshold?: number;
  /** The lowest score that is high. */
  highThreshold?: number;
  colors?: Levels;
  voidColor?: string;
  disabledVoidColor?: string;
  iconClasses?: Levels;
  voidIconClass?: string;
  disabledVoidIconClass?: string;
  showText?: boolean;
  showScore?: boolean;
  texts?: string[];
  textColor?: string;
  scoreTemplate?: string;
  onInput?: (value: number) => void;
  onChange?: (value: number) => void;
}

const TEXTS = ['极差', '失望', '一般', '满意', '惊喜'];

function levelOf(score: number, levels: Exclude<Levels, string[]>): string | undefined {
  return Object.entries(levels)
    .map(([limit, level]) => ({ limit: Number(limit), ...(typeof level === 'object' ? level : { value: level }) }))
    .sort((a, b) => a.limit - b.limit)
    .find(({ limit, excluded }) => (excluded ? score < limit : score <= limit))?.value;
}

export const Rate = component<RateProps>(function Rate({
  value = 0,
  max = 5,
  disabled: ownDisabled,
  allowHalf,
  lowThreshold = 2,
  highThreshold = 4,
  colors = Array(3).fill('#F7BA2A'),
  voidColor = '#C6D1DE',
  disabledVoidColor = '#EFF2F7',
  iconClasses = Array(3).fill('el-icon-star-on'),
  voidIconClass = 'el-icon-star-off',
  disabledVoidIconClass = 'el-icon-star-on',
  showText,
  showScore,
  texts = TEXTS,
  textColor = '#1f2d3d',
  scoreTemplate = '{value}',
  onInput,
  onChange,
  ...rest
}) {
  const disabled = useDisabled(ownDisabled);
  // `score` is what a click would give, while the mouse is on a star.
  const [state, setState] = useFields({ score: value, hovered: 0 });
  const { score } = state;

  function atLevel(given: number, levels: Levels) {
    if (!Array.isArray(levels)) return levelOf(given, levels);
    const [low, value, high] = levels;
    return levelOf(given, { [lowThreshold]: low, [highThreshold]: { value, excluded: true }, [max]: high });
  }

  function scoreAt(star: number, { currentTarget, clientX }: MouseEvent): number {
    const { left, width } = currentTarget.firstElementChild!.getBoundingClientRect();
    return allowHalf && clientX - left <= width / 2 ? star - 0.5 : star;
  }

  function choose(next: number) {
    if (disabled) return;
    onInput?.(next);
    onChange?.(next);
  }

  function keyDown(event: KeyboardEvent) {
    const step = ARROW_STEPS[event.key] ?? 0;
    if (step && !disabled) consume(event);
    choose(Math.max(0, Math.min(max, score + step * (allowHalf ? 0.5 : 1))));
  }

  useMounted(() => value || onInput?.(0));
  useChange(value, () => setState({ score: value }));

  const color = atLevel(score, colors);
  function renderStar(star: number) {
    const isPartial = (disabled || allowHalf) && star > score && (disabled ? star - score < 1 : star - score <= 0.5);
    const isOn = star <= (allowHalf ? score : Math.ceil(score));
    const voidIcon = disabled ? disabledVoidIconClass : voidIconClass;
    return (
      <span
        key={star}
        className="el-rate__item"
        style={{ cursor: disabled ? 'auto' : 'pointer' }}
        onMouseMove={(event) => disabled || setState({ score: scoreAt(star, event), hovered: star })}
        onMouseLeave={() => setState({ score: value, hovered: 0 })}
        onClick={(event) => choose(scoreAt(star, event))}
      >
        <i
          className={clsx(
            'el-rate__icon',
            isOn ? atLevel(score, iconClasses) : voidIcon,
            state.hovered === star && 'hover',
          )}
          style={{ color: star <= score ? color : disabled ? disabledVoidColor : voidColor }}
        >
          {isPartial && (
            <i
              className={clsx('el-rate__decimal', atLevel(value, iconClasses))}
              style={{ color, width: `${disabled ? score * 100 - (star - 1) * 100 : 50}%` }}
            />
          )}
        </i>
      </span>
    );
  }

  const label = showScore
    ? scoreTemplate.replace(/\{\s*value\s*\}/, String(score))
    : showText
      ? texts[Math.ceil(score) - 1]
      : '';
  return withAttrs(
    rest,
    <div
      role="slider"
      aria-valuenow={score}
      aria-valuetext={label}
      aria-valuemin={0}
      aria-valuemax={max}
      tabIndex={0}
      className="el-rate"
      onKeyDown={keyDown}
    >
      {Array.from({ length: max }, (_, index) => renderStar(index + 1))}
      {(showText || showScore) && (
        <span className="el-rate__text" style={{ color: textColor }}>
          {label}
        </span>
      )}
    </div>,
  );
});
