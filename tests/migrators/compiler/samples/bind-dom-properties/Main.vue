<template>
  <div>
    <input type="checkbox" :indeterminate.prop="!done" />
    <p :text-content.prop="`done: ${done}`" />
    <p :inner-html.prop="`<b>${done}</b>`" />
    <button id="next" @click="done = true">Next</button>
  </div>
</template>

<script>
export default { data: () => ({ done: false }) }
</script>
