export const plural = (count) => `${count} place${count === 1 ? '' : 's'}`
