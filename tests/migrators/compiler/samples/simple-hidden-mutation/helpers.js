export const settings = { theme: 'light' }

export function append(list) {
  list.push(list.length)
}
