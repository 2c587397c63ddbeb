export const decimalsOf = (value: unknown): number => String(value ?? '').split('.')[1]?.length ?? 0;

/** The way that each arrow key moves a number. */
export const ARROW_STEPS: Record<string, number> = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };
