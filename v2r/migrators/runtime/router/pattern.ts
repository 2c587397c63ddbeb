// Path patterns: `/users/:id`, `:id(\\d+)`, the modifiers `?`, `*` and `+`, unnamed groups and a bare `*`.

export interface PatternOptions {
  sensitive?: boolean;
  /** A trailing slash counts. */
  strict?: boolean;
  /** False lets the pattern match the start of a longer path. */
  end?: boolean;
}

export interface Parameter {
  /** Unnamed ones are numbered from 0. */
  name: string | number;
  /** The `/` or `.` before it, which is left out together with an optional parameter. */
  prefix: string;
  source: string;
  optional: boolean;
  repeats: boolean;
  /** More text follows in the same segment, so the prefix always stays. */
  sharesSegment: boolean;
  wildcard: boolean;
}

const GROUP = String.raw`\((?:\\.|[^\\()])+\)`;
const TOKEN = new RegExp(
  String.raw`\\(?<escaped>.)|(?<prefix>[/.])?(?:(?::(?<name>\w+)(?<own>${GROUP})?|(?<bare>${GROUP}))(?<modifier>[?*+])?|(?<star>\*))`,
  'g',
);

const literal = (text: string) => text.replace(/[^\w\s-]/g, '\\$&');

function parse(path: string): (string | Parameter)[] {
  const parts: (string | Parameter)[] = [];
  let position = 0;
  let unnamed = 0;
  for (const match of path.matchAll(TOKEN)) {
    const { escaped, prefix = '', name, own, bare, modifier, star } = match.groups!;
    parts.push(path.slice(position, match.index));
    position = match.index + match[0].length;
    if (escaped) {
      parts.push(escaped);
      continue;
    }
    const custom = (own ?? bare)?.slice(1, -1).replace(/[=!:$/()]/g, '\\$&');
    parts.push({
      name: name ?? unnamed++,
      prefix,
      source: custom ?? (star ? '.*' : `[^${literal(prefix || '/')}]+?`),
      optional: modifier === '?' || modifier === '*',
      repeats: modifier === '+' || modifier === '*',
      sharesSegment: prefix !== '' && position < path.length && path[position] !== prefix,
      wildcard: Boolean(star),
    });
  }
  return [...parts, path.slice(position)];
}

function sourceOf(part: string | Parameter): string {
  if (typeof part === 'string') return literal(part);
  const prefix = literal(part.prefix);
  const one = `(?:${part.source})`;
  const capture = part.repeats ? `(${one}(?:${prefix}${one})*)` : `(${one})`;
  if (!part.optional) return prefix + capture;
  return part.sharesSegment ? `${prefix}${capture}?` : `(?:${prefix}${capture})?`;
}

/** The text for one parameter, or undefined if the value does not fit. */
function write(part: Parameter, value: unknown): string | undefined {
  if (value === undefined || value === null) return part.optional ? (part.sharesSegment ? part.prefix : '') : undefined;
  const values = Array.isArray(value) ? value : [value];
  if (Array.isArray(value) && (!part.repeats || (!values.length && !part.optional))) return undefined;
  const reserved = part.wildcard ? /[?#]/g : /[/?#]/g;
  const segments = values.map((each) => encodeURI(each).replace(reserved, encodeURIComponent));
  const fits = new RegExp(`^(?:${part.source})$`);
  if (!segments.every((segment) => fits.test(segment))) return undefined;
  return segments.map((segment, index) => (index ? part.prefix || '/' : part.prefix) + segment).join('');
}

export class Pattern {
  readonly regex: RegExp;
  readonly parameters: Parameter[];
  private readonly parts: (string | Parameter)[];

  constructor(path: string, { sensitive, strict, end }: PatternOptions = {}) {
    this.parts = parse(path);
    this.parameters = this.parts.filter((part) => typeof part !== 'string');
    let source = this.parts.map(sourceOf).join('');
    const endsInSlash = source.endsWith('\\/');
    if (!strict) source = `${endsInSlash ? source.slice(0, -2) : source}(?:/$)?`;
    if (end !== false) source += '$';
    else if (!(strict && endsInSlash)) source += '(?=/|$)';
    this.regex = new RegExp(`^${source}`, sensitive ? '' : 'i');
  }

  /** The path for these parameters, or `''` if one is missing or does not fit. */
  fill(params: Record<string, unknown> = {}): string {
    const values: typeof params = typeof params.pathMatch === 'string' ? { ...params, 0: params.pathMatch } : params;
    const pieces = this.parts.map((part) => (typeof part === 'string' ? part : write(part, values[part.name])));
    return pieces.includes(undefined) ? '' : pieces.join('');
  }
}
