import { renderSlot, withAttrs } from '@v2r';
import { component, type Slot } from '@v2r/kit';
import { useContext, useMemo } from 'react';
import { indentOf } from './appearance';
import { PlaceContext } from './MenuState';

export interface MenuItemGroupProps {
  title?: string;
  titleSlot?: Slot;
  children?: Slot;
}

export const MenuItemGroup = component<MenuItemGroupProps>(function MenuItemGroup(props) {
  const { title, titleSlot, children, ...rest } = props;
  const place = useContext(PlaceContext)!;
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
