import { log } from './log'

export function watchClicks() {
  document.body.addEventListener(['cl', 'ick'].join(''), () => log('body'))
}
