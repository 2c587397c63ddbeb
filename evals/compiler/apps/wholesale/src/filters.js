export const money = (value, sign = '£') => sign + Number(value || 0).toFixed(2).replace(/\B(?=(\d{3})+\.)/g, ',')
export const day = iso => iso ? iso.split('-').reverse().join('/') : '–'
export const capitalize = text => text.charAt(0).toUpperCase() + text.slice(1)
export const plural = (count, word) => `${count} ${word}${count === 1 ? '' : 's'}`
