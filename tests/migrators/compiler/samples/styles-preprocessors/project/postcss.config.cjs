const doubleUnits = {
  postcssPlugin: 'double-units',
  Declaration(declaration) {
    declaration.value = declaration.value.replace(/(\d+)du/, (match, size) => `${size * 2}px`)
  },
}

module.exports = { plugins: [doubleUnits] }
