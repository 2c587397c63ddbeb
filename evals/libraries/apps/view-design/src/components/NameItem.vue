<template>
  <FormItem label="Name" prop="name">
    <Input element-id="name" :value="value" @input="$emit('input', $event)" />
  </FormItem>
</template>

<script>
export default { props: ['value'] }
</script>
