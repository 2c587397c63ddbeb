/** Sorts parts that registered themselves by where their elements stand. Those off the page keep their places. */
export function inPageOrder<T>(parts: T[], elementOf: (part: T) => Node | null | undefined): T[] {
  return parts.toSorted((a, b) => {
    const [first, second] = [elementOf(a), elementOf(b)];
    const position = first && second ? first.compareDocumentPosition(second) : Node.DOCUMENT_POSITION_DISCONNECTED;
    if (position & Node.DOCUMENT_POSITION_DISCONNECTED) return 0;
    return position & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
  });
}
