// The type names that apps import. Those that describe options and instances are loose on purpose.
/* eslint-disable @typescript-eslint/no-unused-vars */
import type { Loose, Props } from '../types';

export interface Ref<T = Loose> {
  value: T;
  readonly __v_isRef: true;
}
export type ShallowRef<T = Loose> = Ref<T>;
export type WritableComputedRef<T> = Ref<T>;
export type ComputedRef<T = Loose> = Readonly<Ref<T>>;
export type ToRef<T> = [T] extends [Ref] ? T : Ref<T>;
export type ToRefs<T> = { [K in keyof T]: ToRef<T[K]> };
export type UnwrapRef<T> = T extends Ref<infer Value> ? Value : T;
export type ShallowUnwrapRef<T> = { [K in keyof T]: UnwrapRef<T[K]> };
export type UnwrapNestedRefs<T> = T extends unknown[] | Ref ? T : ShallowUnwrapRef<T>;
export type DeepReadonly<T> = T extends (...args: never[]) => unknown
  ? T
  : { readonly [K in keyof T]: DeepReadonly<T[K]> };
export type ComputedGetter<T> = () => T;
export interface WritableComputedOptions<T> {
  get(): T;
  set(value: T): void;
}

export type OnCleanup = (cleanup: () => void) => void;
export type WatchEffect = (onCleanup: OnCleanup) => unknown;
export type WatchSource<T = Loose> = Readonly<Ref<T>> | (() => T);
export type WatchCallback<T = Loose, Previous = T> = (value: T, previous: Previous, onCleanup: OnCleanup) => unknown;
export type WatchStopHandle = () => void;
export interface WatchOptions {
  deep?: boolean;
  immediate?: boolean;
  flush?: 'pre' | 'post' | 'sync';
}

export type InjectionKey<T> = symbol & { readonly provides?: T };
export type PropType<T> = (new (...args: Loose[]) => T & object) | (() => T) | FunctionConstructor | PropType<T>[];
export interface PropOptions<T = Loose> {
  type?: PropType<T>;
  required?: boolean;
  default?: T | null | (() => T | null | undefined);
  validator?(value: T): boolean;
}
export interface SetupContext<Events = Loose> {
  attrs: Props;
  listeners: Props;
  slots: Props;
  emit(event: string, ...args: Loose[]): void;
  expose(exposed?: Props): void;
}

export interface DirectiveBinding<Value = Loose> {
  name: string;
  value: Value;
  oldValue?: Value;
  expression?: string;
  arg?: string;
  modifiers: Record<string, boolean>;
}
export type DirectiveFunction<Target = HTMLElement, Value = Loose> = (
  element: Target,
  binding: DirectiveBinding<Value>,
  node: VNode,
  previous: VNode,
) => void;
export type DirectiveOptions<Target = HTMLElement, Value = Loose> = Partial<
  Record<'bind' | 'inserted' | 'update' | 'componentUpdated' | 'unbind', DirectiveFunction<Target, Value>>
>;
export type ObjectDirective<Target = Loose, Value = Loose> = DirectiveOptions<Target, Value>;
export type FunctionDirective<Target = Loose, Value = Loose> = DirectiveFunction<Target, Value>;
export type Directive<Target = Loose, Value = Loose> =
  DirectiveOptions<Target, Value> | DirectiveFunction<Target, Value>;
export type VNodeDirective = DirectiveBinding;

export type PluginFunction<Options = Loose> = (runtime: VueConstructor, options?: Options) => void;
export interface PluginObject<Options = Loose> extends Props {
  install: PluginFunction<Options>;
}

export type CreateElement = (tag?: Loose, data?: Loose, children?: Loose) => VNode;
export type VNode = Loose;
export type VNodeChildren = Loose;
export type VNodeData = Props;
export type VueConstructor<Instance = Loose> = Loose;
export type Component<A = Loose, B = Loose, C = Loose, D = Loose> = Loose;
export type AsyncComponent = Loose;
export type DefineComponent<A = Loose, B = Loose, C = Loose> = Loose;
export type ComponentOptions<Instance = Loose> = Props;
export type FunctionalComponentOptions<Passed = Loose> = Props;
export type RenderContext<Passed = Loose> = Props & { props: Passed };
export type ComponentInstance = Loose;
export type ComponentPublicInstance<Passed = Loose> = Loose;
export type ExtractPropTypes<Declared> = Record<keyof Declared, Loose>;
export type CSSProperties = Props;
export type StyleValue = string | CSSProperties | StyleValue[];
