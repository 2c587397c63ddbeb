import { css, renderSlot, text } from '@v2r/helpers';
import { component, isFilled, type Slot, withAttrs } from '@v2r/kit';
import type { CSSProperties } from 'react';

export interface CardProps {
  header?: string;
  bodyStyle?: CSSProperties | string;
  shadow?: 'always' | 'hover' | 'never';
  headerSlot?: Slot;
  children?: Slot;
}

export const Card = component<CardProps>(function Card({ header, bodyStyle, shadow, headerSlot, children, ...rest }) {
  return withAttrs(
    rest,
    <div className={`el-card is-${shadow || 'always'}-shadow`}>
      {(isFilled(headerSlot) || Boolean(header)) && (
        <div className="el-card__header">{renderSlot(headerSlot, null, text(header))}</div>
      )}
      <div className="el-card__body" style={css(bodyStyle)}>
        {renderSlot(children)}
      </div>
    </div>,
  );
});
