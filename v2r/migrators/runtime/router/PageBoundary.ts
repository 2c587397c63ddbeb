import { Component, type ContextType, type ReactNode } from 'react';
import { ScopeContext } from '../component/context';
import { handleError } from '../errors';
import type { Route } from './types';

interface Props {
  route: Route;
  children?: ReactNode;
}

interface State {
  route: Route;
  hasFailed: boolean;
}

/** Vue goes on after a render that throws. React would remove the whole app for one in a plain component. */
export class PageBoundary extends Component<Props, State> {
  static contextType = ScopeContext;
  declare context: ContextType<typeof ScopeContext>;
  state = { route: this.props.route, hasFailed: false };

  static getDerivedStateFromProps({ route }: Props, state: State): State | null {
    return route === state.route ? null : { route, hasFailed: false };
  }

  static getDerivedStateFromError(): Partial<State> {
    return { hasFailed: true };
  }

  componentDidCatch(error: unknown): void {
    handleError(error, { $parent: this.context.instance?.parentModel() }, 'render');
  }

  render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}
