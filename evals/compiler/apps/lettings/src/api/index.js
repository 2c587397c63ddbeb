const streets = ['Alder Row', 'Birch Lane', 'Cedar Court', 'Dock Street'];
const homes = Array.from({ length: 13 }, (_, i) => ({
  id: i + 1,
  address: `${i * 3 + 2} ${streets[i % 4]}`,
  kind: i % 3 ? 'flat' : 'house',
  rent: 650 + ((i * 170) % 900),
  status: i % 4 === 1 ? 0 : 1,
  landlord: { name: ['North Estates', 'Quay Holdings'][i % 2], phone: '0100 00' + (10 + i) }
}));
const tenants = ['Ada', 'Bram', 'Chen', 'Dara', 'Emil', 'Fay', 'Gus'].map((name, i) => ({
  id: i + 1, name, email: `${name.toLowerCase()}@example.com`, owed: (i % 3) * 325.5, since: Date.UTC(2020, i, 3 + i)
}));

const reply = data => new Promise(resolve => setTimeout(() => resolve({ code: 0, data: JSON.parse(JSON.stringify(data)) }), 30));

function paged(rows, { page = 1, size = 5 }) {
  return reply({ total: rows.length, rows: rows.slice((page - 1) * size, page * size) });
}

export const getProfile = () => reply({ name: 'Agent', roles: ['agent'] });
export const signIn = ({ password }) =>
  password === 'letmein' ? reply({ name: 'Manager', roles: ['agent', 'admin'] }) : Promise.reject(new Error('Wrong password'));
export const listHomes = (query = {}) =>
  paged(homes.filter(h => h.address.includes(query.keyword || '') && (!query.kind || h.kind === query.kind)), query);
export const getHome = id => reply(homes.find(h => h.id === +id));
export const saveHome = home => reply(homes.unshift({ id: homes.length + 1, status: 0, ...home }));
export const removeHome = id => reply(homes.splice(homes.findIndex(h => h.id === id), 1));
export const listTenants = (query = {}) => paged(tenants.filter(t => t.name.includes(query.keyword || '')), query);
