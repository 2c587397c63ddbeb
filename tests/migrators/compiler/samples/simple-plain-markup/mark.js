import { log } from './log'

export default {
  bind: (element, { value, arg, modifiers }) => log('bind', element.id, value, arg, modifiers),
  inserted: (element) => element.setAttribute('data-marked', ''),
  unbind: (element) => log('unbind', element.id),
}
