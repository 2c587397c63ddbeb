<template>
  <div class="toolbar pager">
    <w-button v-for="n in Math.ceil(total / size)" :key="n" :primary="n === page" @click="$emit('update:page', n)">{{ n }}</w-button>
    {{ total | plural('record') }}
  </div>
</template>

<script>
export default { props: { total: Number, page: Number, size: Number } }
</script>
