// Italic where the library's is bold, so that a page differs.
export const Chip = ({ children }) => <i>{children}</i>;
