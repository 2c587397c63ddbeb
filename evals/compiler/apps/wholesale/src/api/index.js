const names = ['Basmati rice', 'Plum tomatoes', 'Olive oil', 'Rye flour', 'Oat milk', 'Cheddar', 'Green tea', 'Chickpeas', 'Butter', 'Cocoa', 'Sea salt', 'Apple juice', 'Lentils']
const groups = ['dry', 'tinned', 'chilled']
const db = {
  products: names.map((name, i) => ({ id: i + 1, sku: `P-${100 + i * 7}`, name, group: groups[i % 3], price: 4.5 + (i * 37 % 23), stock: i * 29 % 70, min: 20 })),
  customers: ['Corner Deli', 'Harbour Cafe', 'Hill School', 'Mill Bakery', 'Park Hotel'].map((name, i) => ({ id: i + 1, name, limit: 500 * (i + 1), onHold: i === 3, contacts: [{ role: 'Buyer', phone: `0100 20${i}` }] })),
  orders: Array.from({ length: 9 }, (_, i) => ({
    id: 501 + i,
    customerId: i % 5 + 1,
    date: `2024-03-${10 + i}`,
    status: ['open', 'picked', 'invoiced'][i % 3],
    lines: [{ productId: i + 1, qty: i + 2 }, { productId: i + 3, qty: 4 }]
  }))
}

const reply = value => new Promise(resolve => setTimeout(() => resolve(JSON.parse(JSON.stringify(value))), 30))
export const fetchAll = table => reply(db[table])
export const fetchPage = (rows, { page, size }) => reply({ total: rows.length, items: rows.slice((page - 1) * size, page * size) })
