export const loud = (words) => `${String(words).toUpperCase()} at ${new Date(0).getTime() + window.length}`
export const quiet = (words) => `(${words})`
