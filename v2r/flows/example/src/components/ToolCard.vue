<template>
  <article class="card" :class="{ gone: !tool.stock }">
    <h2>
      <router-link :to="`/tools/${tool.id}`">{{ tool.name }}</router-link>
    </h2>
    <p>{{ tool.centsPerDay | money }} a day</p>
    <slot>
      <p v-if="tool.stock">{{ tool.stock }} on the shelf</p>
      <p v-else>All out on loan</p>
    </slot>
  </article>
</template>

<script>
export default {
  props: { tool: { type: Object, required: true } },
}
</script>

<style scoped>
.card {
  padding: 8px 28px 24px;
  border-top: 6px solid #f2c14e;
  background: white;
}

.gone {
  border-color: #c9c6bc;
}
</style>
