<template>
  <div>
    <ul>
      <li v-for="(item, index) in items" :key="item.id" :class="{ last: index === items.length - 1 }">
        {{ index + 1 }}. {{ item.name }} <input /> <button class="drop" @click="drop(item)">x</button>
      </li>
      <li v-if="!items.length">Empty</li>
    </ul>
    <button id="add" @click="items = [...items, { id: 3, name: 'fig' }]">Add</button>
    <button id="reverse" @click="items = items.slice().reverse()">Reverse</button>
  </div>
</template>

<script>
export default {
  data: () => ({ items: [{ id: 1, name: 'pear' }, { id: 2, name: 'plum' }] }),
  methods: {
    drop(item) {
      this.items = this.items.filter((each) => each !== item)
    },
  },
}
</script>
