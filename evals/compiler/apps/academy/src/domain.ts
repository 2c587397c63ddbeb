export enum Level { Starter = 'Starter', Advanced = 'Advanced' }
export interface Course { id: number; title: string; level: Level; fee: number; seats: number; tags: string[] }
export interface Learner { id: number; name: string; team: string; scores: number[] }

export const courses: Course[] = ['First aid', 'Forklift safety', 'Spreadsheets', 'Negotiation', 'Food hygiene', 'Team leading'].map((title, i) => ({
  id: i + 1, title, level: i % 2 ? Level.Advanced : Level.Starter, fee: 90 + i * 45, seats: 2 + i, tags: [i < 2 ? 'safety' : 'office'],
}));

export const makeLearners = (): Learner[] =>
  ['Ada', 'Bram', 'Cleo', 'Dev', 'Edda', 'Finn', 'Gus', 'Hana'].map((name, i) => ({
    id: i + 1, name, team: ['Depot', 'Sales', 'Kitchen'][i % 3], scores: [0, 1, 2].map((n) => 40 + ((i * 17 + n * 23) % 60)),
  }));

export const average = (values: number[]) => Math.round(values.reduce((a, b) => a + b, 0) / (values.length || 1));
export const euros = (value: number) => new Intl.NumberFormat('en-IE', { style: 'currency', currency: 'EUR' }).format(value);
export const delay = (ms: number) => new Promise((done) => setTimeout(done, ms));

export class Budget {
  items: { label: string; cost: number }[] = [];
  constructor(public limit: number) {}
  get left() { return this.items.reduce((rest, item) => rest - item.cost, this.limit); }
  spend(label: string, cost: number) { this.items.push({ label, cost }); }
}
