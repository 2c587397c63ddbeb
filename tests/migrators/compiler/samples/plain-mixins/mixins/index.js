export const shouting = { methods: { shout: (words) => `${words.toUpperCase()}!` } }

export const picking = {
  data: () => ({ $_last: null, picked: [] }),
  created() {
    this.picked.push('none')
  },
  methods: {
    pick(row) {
      row.count++
      this.picked.push(`${this.$_last}>${row.name}`)
      this.$_last = row.name
    },
  },
}
