import { defineStore } from 'pinia'

export const useBasket = defineStore('basket', {
  state: () => ({ names: [] }),
  getters: { size: (state) => state.names.length },
  actions: {
    add(name) {
      this.names.push(name)
    },
  },
})
