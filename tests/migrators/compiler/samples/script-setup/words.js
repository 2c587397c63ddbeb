import { ref } from 'vue'

export const tone = ref('quiet')
export const plural = (count) => `${count} place${count === 1 ? '' : 's'}`
