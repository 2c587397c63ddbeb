export const plants = () => [
  { id: 1, name: 'Fern', stock: 4 },
  { id: 2, name: 'Aloe', stock: 0 },
  { id: 3, name: 'Maple', stock: 12 },
]
