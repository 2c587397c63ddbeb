<template>
  <p>
    <button class="rename" @click="user.name = 'Grace'">Rename</button>
    <button class="push" @click="tags.push('b')">Tag</button>
    <button class="own" @click="count++">{{ count }}</button>
  </p>
</template>

<script>
export default { props: ['user', 'tags', 'count'] }
</script>
