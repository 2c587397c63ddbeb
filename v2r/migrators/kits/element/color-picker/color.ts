/** The hue is in degrees, the rest in per cent. */
export interface Color {
  hue: number;
  saturation: number;
  value: number;
  alpha: number;
}

export const RED: Color = { hue: 0, saturation: 100, value: 100, alpha: 100 };

function channelsOf(written: string): number[] | undefined {
  if (written.startsWith('rgb')) return written.match(/[\d.]+/g)?.map(Number);
  const digits = /^#([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i.exec(written)?.[1];
  const pairs = digits?.length === 3 ? [...digits].map((each) => each + each) : digits?.match(/../g);
  return pairs?.map((pair, index) => parseInt(pair, 16) / (index === 3 ? 255 : 1));
}

/** From hex or `rgb()` notation. */
export function parseColor(written?: string | null): Color | undefined {
  const [red, green, blue, alpha = 1] = channelsOf(written?.trim() ?? '') ?? [];
  if (blue === undefined) return undefined;
  const most = Math.max(red, green, blue);
  const range = most - Math.min(red, green, blue);
  const sixths =
    most === red ? (green - blue) / range + 6 : most === green ? (blue - red) / range + 2 : (red - green) / range + 4;
  return {
    hue: range ? (sixths % 6) * 60 : 0,
    saturation: most ? (range / most) * 100 : 0,
    value: (most / 255) * 100,
    alpha: Math.floor(alpha * 100),
  };
}

function toChannels({ hue, saturation, value }: Color): number[] {
  return [5, 3, 1].map((offset) => {
    const place = (offset + hue / 60) % 6;
    return Math.round((value / 100) * (1 - (saturation / 100) * Math.max(0, Math.min(place, 4 - place, 1))) * 255);
  });
}

export function toRgb(color: Color, hasAlpha?: boolean): string {
  const channels = toChannels(color).join(', ');
  return hasAlpha ? `rgba(${channels}, ${color.alpha / 100})` : `rgb(${channels})`;
}

export function toHex(color: Color): string {
  const pairs = toChannels(color).map((each) => each.toString(16).padStart(2, '0'));
  return `#${pairs.join('').toUpperCase()}`;
}
