export default { data: () => ({ n: 0 }) }
