import { type Props, renderSlot } from '@v2r/helpers';
import { component, type Slot, useRouter, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { useContext } from 'react';
import { SeparatorContext } from './Breadcrumb';

export interface BreadcrumbItemProps {
  to?: string | Props;
  replace?: boolean;
  children?: Slot;
}

export const BreadcrumbItem = component<BreadcrumbItemProps>(function BreadcrumbItem(props) {
  const { to, replace, children, ...rest } = props;
  const { separator, separatorClass } = useContext(SeparatorContext);
  const router = useRouter();
  const navigate = () => to && router()?.[replace ? 'replace' : 'push'](to);
  return withAttrs(
    rest,
    <span className="el-breadcrumb__item">
      <span className={clsx('el-breadcrumb__inner', to && 'is-link')} role="link" onClick={navigate}>
        {renderSlot(children)}
      </span>
      {separatorClass ? (
        <i className={`el-breadcrumb__separator ${separatorClass}`} />
      ) : (
        <span className="el-breadcrumb__separator" role="presentation">
          {separator}
        </span>
      )}
    </span>,
  );
});
