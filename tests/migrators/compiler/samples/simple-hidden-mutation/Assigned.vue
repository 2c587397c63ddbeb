<template>
  <button class="assign" @click="merge">{{ form.city }}</button>
</template>

<script>
export default {
  data: () => ({ form: { city: 'Oslo' } }),
  methods: {
    merge() {
      Object.assign(this.form, { city: 'Rome' })
    },
  },
}
</script>
