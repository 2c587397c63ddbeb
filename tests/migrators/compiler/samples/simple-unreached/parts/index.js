export { default as Echo } from './echo'
export { default as Plate } from './Plate.vue'
