import { renderSlot } from '@v2r/helpers';
import { component, type Slot, useMounted, withAttrs } from '@v2r/kit';
import { createContext, useMemo, useRef } from 'react';

export interface BreadcrumbProps {
  separator?: string;
  separatorClass?: string;
  children?: Slot;
}

export const SeparatorContext = createContext<BreadcrumbProps>({});

export const Breadcrumb = component<BreadcrumbProps>(function Breadcrumb(props) {
  const { separator = '/', separatorClass, children, ...rest } = props;
  const root = useRef<HTMLDivElement>(null);
  const shared = useMemo(() => ({ separator, separatorClass }), [separator, separatorClass]);
  useMounted(() => {
    const items = root.current?.querySelectorAll('.el-breadcrumb__item') ?? [];
    [...items].at(-1)?.setAttribute('aria-current', 'page');
  });
  return withAttrs(
    rest,
    <div ref={root} className="el-breadcrumb" aria-label="Breadcrumb" role="navigation">
      <SeparatorContext value={shared}>{renderSlot(children)}</SeparatorContext>
    </div>,
  );
});
