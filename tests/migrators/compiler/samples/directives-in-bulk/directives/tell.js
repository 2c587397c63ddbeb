export const tell = {
  bind(element, binding, node) {
    const given = node
    element.addEventListener('click', () => given.context.heard++)
  },
}
