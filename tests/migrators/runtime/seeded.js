/** A small repeatable source of choices for differential tests. */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 2654435761) >>> 0;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state >>> 8) / 2 ** 24;
  };
  const below = (limit) => Math.floor(next() * limit);
  return {
    below,
    chance: (share) => next() < share,
    pick: (items) => items[below(items.length)],
    times: (most, make) => Array.from({ length: below(most + 1) }, (_, index) => make(index)),
  };
}

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

/** Lets promises and ticks that are already under way finish. */
export const settle = () => new Promise((resolve) => setTimeout(resolve));
