<template>
  <label>
    Name <input :value="name" @input="$emit('update:name', $event.target.value)" />
    <span v-if="tried" :class="{ error: !name }">{{ name ? 'Looks good' : 'Give a name' }}</span>
  </label>
</template>

<script>
export default {
  props: { name: String },
  data: () => ({ tried: false }),
  methods: {
    validate() {
      this.tried = true;
      return this.name !== '';
    },
  },
};
</script>
