// What a carousel tells its slides, and where each of them stands.
import type { Handle } from '@v2r/kit';
import { createContext } from 'react';

export interface Slide extends Handle {
  readonly name?: string;
  readonly label?: string | number;
}

export interface Stage {
  slides: Slide[];
  active: number;
  /** The slide that is on its way out. */
  previous?: number;
  /** The slide that the arrow under the mouse led to when the mouse came onto it. */
  hinted?: number;
  /** The carousel's extent in the direction of travel. */
  length: number;
}

export interface CarouselOwner {
  stage: Stage;
  isCard: boolean;
  isVertical: boolean;
  loop: boolean;
  activate(index: number): void;
}

export const CarouselContext = createContext<CarouselOwner | null>(null);

export const SIDE_CARD_SCALE = 0.83;

/** How many places after the active slide this one stands. In a loop, the far ones wait on the other side. */
export function distanceOf(index: number, { stage: { active, slides }, loop }: CarouselOwner): number {
  const count = slides.length;
  const distance = index - active;
  if (!loop || count <= 2 || Math.abs(distance) < Math.max(2, count / 2)) return distance;
  if (Math.abs(distance) === count - 1) return -Math.sign(distance);
  return (distance < 0 ? count + 1 : -2) - active;
}

/** A card's offset, in quarters of the carousel's width. */
export function cardOffset(distance: number): number {
  if (Math.abs(distance) <= 1) return 1 + (2 - SIDE_CARD_SCALE) * distance;
  return distance < 0 ? -(1 + SIDE_CARD_SCALE) : 3 + SIDE_CARD_SCALE;
}
