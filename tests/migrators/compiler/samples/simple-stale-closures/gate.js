export const released = () => new Promise((resolve) => window.addEventListener('release', resolve))

export function release() {
  window.dispatchEvent(new Event('release'))
}
