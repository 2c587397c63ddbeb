import Vue from "vue";
import Vuex, { type Module } from "vuex";

export interface Truck {
  plate: string;
  driver: string | null;
  fuel: number;
}

const fleet: Module<{ trucks: Truck[] }, unknown> = {
  namespaced: true,
  state: () => ({
    trucks: [
      { plate: "kx-14", driver: "Ines", fuel: 80 },
      { plate: "lm-72", driver: null, fuel: 15 },
      { plate: "pq-09", driver: null, fuel: 45 },
    ],
  }),
  getters: { idle: (state) => state.trucks.filter((truck) => !truck.driver) },
  mutations: {
    update(state, { plate, ...changes }: Partial<Truck>) {
      Object.assign(state.trucks.find((truck) => truck.plate === plate)!, changes);
    },
  },
  actions: {
    async refuel({ commit }, plate: string) {
      await new Promise((resolve) => setTimeout(resolve, 20));
      commit("update", { plate, fuel: 100 });
    },
  },
};

Vue.use(Vuex);
export const store = new Vuex.Store({ strict: import.meta.env.DEV, modules: { fleet } });
