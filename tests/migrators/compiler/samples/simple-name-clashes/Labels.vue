<template>
  <p>{{ children }} {{ className }} {{ $props.default }} {{ onClose }} {{ props }} {{ htmlFor }} <slot /></p>
</template>

<script>
export default { props: ['children', 'className', 'default', 'onClose', 'props', 'htmlFor'] }
</script>
