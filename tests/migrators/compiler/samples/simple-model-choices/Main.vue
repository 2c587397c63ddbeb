<template>
  <div>
    <input id="agree" v-model="agreed" type="checkbox" />
    <input id="answer" v-model="answer" type="checkbox" true-value="yes" :false-value="0" />
    <input v-for="fruit in ['pear', 'plum']" :id="fruit" :key="fruit" v-model="fruits" type="checkbox" :value="fruit" />
    <input v-model="rank" type="radio" value="1" /><input id="two" v-model="rank" type="radio" :value="2" />
    <select id="size" v-model="size">
      <option v-for="each in sizes" :key="each.id" :value="each">{{ each.name }}</option>
    </select>
    <select id="many" v-model="many" multiple><option>a</option><option>b</option><option>c</option></select>
    <select id="count" v-model.number="count"><option disabled value="">Pick</option><option>2</option></select>
    <p>{{ JSON.stringify([agreed, answer, fruits, rank, size, many, count]) }}</p>
    <button id="reset" @click="size = { id: 1, name: 'S' }; count = 9; rank = null; fruits = []">Reset</button>
  </div>
</template>

<script>
export default {
  data: () => ({
    agreed: false,
    answer: 'yes',
    fruits: ['pear'],
    rank: 1,
    size: null,
    sizes: [{ id: 1, name: 'S' }, { id: 2, name: 'L' }],
    many: ['b'],
    count: '',
  }),
}
</script>
