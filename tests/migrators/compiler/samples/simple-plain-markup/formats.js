export const quoted = (word) => `“${word}”`
