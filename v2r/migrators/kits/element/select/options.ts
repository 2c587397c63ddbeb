// The options of one select. They enrol themselves, as they may be anywhere among its children.
import type { Loose } from '@v2r/helpers';
import { changed } from '@v2r/kit';
import { createContext } from 'react';

export interface OptionEntry {
  /** What tells its value from the others. */
  key: unknown;
  label: string | number;
  disabled: boolean;
  /** Whether it stands for the text that was typed. */
  created: boolean;
  group: object | null;
  value(): Loose;
  element(): HTMLElement | null;
}

const isObject = (value: unknown): boolean => Object.prototype.toString.call(value) === '[object Object]';

/** An object that lacks the key must not be taken for no value. */
const KEYLESS = Symbol('keyless');

export const keyOf = (value: Loose, valueKey: string): unknown =>
  isObject(value) ? (valueKey.split('.').reduce((at, part) => at?.[part], value) ?? KEYLESS) : value;

/** The text of a value that has no label. */
export const plainLabel = (value: Loose): string => (isObject(value) ? '' : String(value ?? ''));

export class OptionList {
  readonly #enrolled = new Set<OptionEntry>();
  #changes = 0;
  /** A chosen value keeps its label when its option goes, as it does in a remote search. */
  #lastLabels = new Map<unknown, OptionEntry['label']>();

  /** Changes whenever an option comes or goes. */
  get version(): number {
    return this.#changes;
  }

  get all(): OptionEntry[] {
    return [...this.#enrolled];
  }

  /** Returns the way to take it out again. */
  add(option: OptionEntry): () => void {
    this.#enrolled.add(option);
    this.#count();
    return () => {
      this.#enrolled.delete(option);
      this.#count();
    };
  }

  #count(): void {
    this.#changes++;
    changed(this);
  }

  find(key: unknown): OptionEntry | undefined {
    return this.all.findLast((option) => option.key === key);
  }

  /** The labels of the chosen values, where they are known. */
  labelsOf(keys: unknown[]): (OptionEntry['label'] | undefined)[] {
    const labels = keys.map((key) => this.find(key)?.label ?? this.#lastLabels.get(key));
    this.#lastLabels = new Map(
      keys.flatMap((key, index) => (labels[index] === undefined ? [] : [[key, labels[index]]])),
    );
    return labels;
  }
}

export interface SelectScope {
  options: OptionList;
  valueKey: string;
  chosenKeys: unknown[];
  /** Whether no more may be chosen. */
  isFull: boolean;
  hovered: OptionEntry | null;
  isShown(option: OptionEntry): boolean;
  hover(option: OptionEntry): void;
  choose(option: OptionEntry): void;
}

export const SelectContext = createContext<SelectScope | null>(null);
export const OptionGroupContext = createContext<{ id: object; disabled: boolean } | null>(null);
