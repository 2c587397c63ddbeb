<template>
  <div>
    <rows :items="items"><template #row="{ item, index: at, rowClass = 'none' }"><button @click="picked = item">{{ at }}{{ item }}{{ rowClass }}</button></template></rows>
    <rows :items="items"><b slot="row" slot-scope="scope">{{ scope.item }}{{ picked }}</b></rows>
    <rows :items="items"><template slot="row" scope="{ item }">{{ item }}</template></rows>
    <rows :items="items" />
    <disclosure v-slot="{ open, toggle }"><button class="toggle" @click="toggle">{{ open }}</button></disclosure>
    <guard :ready="!!user"><template #default>{{ user.name }}</template><template #detail>{{ user.name.length }}</template></guard>
    <button id="load" @click="user = { name: 'Ada' }">Load</button>
  </div>
</template>

<script>
import Disclosure from './Disclosure.vue'
import Guard from './Guard.vue'
import Rows from './Rows.vue'

export default { components: { Disclosure, Guard, Rows }, data: () => ({ items: ['a', 'b'], picked: '', user: null }) }
</script>
