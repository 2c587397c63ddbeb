export default {
  state: { list: [{ id: 1, done: false }], nextId: 2 },
  getters: {
    all: (state) => state.list,
    open: (state, getters) => getters.all.filter((task) => !task.done),
  },
  mutations: {
    add(state) {
      state.list.push({ id: state.nextId++, done: false })
    },
    toggle(state, id) {
      const task = state.list.find((each) => each.id === id)
      task.done = !task.done
    },
    remove(state, task) {
      state.list.splice(state.list.indexOf(task), 1)
    },
  },
}
