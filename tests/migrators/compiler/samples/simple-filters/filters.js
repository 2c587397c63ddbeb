export const upper = (text) => text.toUpperCase()
export const money = () => 'shadowed by the local filter'
