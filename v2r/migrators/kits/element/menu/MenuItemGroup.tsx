import { renderSlot } from '@v2r/helpers';
import { component, type Slot, withAttrs } from '@v2r/kit';
import { useMemo } from 'react';
import { indentOf } from './appearance';
import { PlaceContext, usePlace } from './MenuState';

export interface MenuItemGroupProps {
  title?: string;
  titleSlot?: Slot;
  children?: Slot;
}

export const MenuItemGroup = component<MenuItemGroupProps>(function MenuItemGroup(props) {
  const { title, titleSlot, children, ...rest } = props;
  const place = usePlace();
  const inside = useMemo(() => ({ ...place, isInGroup: true }), [place]);
  return withAttrs(
    rest,
    <li className="el-menu-item-group">
      <div className="el-menu-item-group__title" style={{ paddingLeft: indentOf(place) }}>
        {renderSlot(titleSlot, null, title)}
      </div>
      <ul>
        <PlaceContext value={inside}>{renderSlot(children)}</PlaceContext>
      </ul>
    </li>,
  );
});
