<template>
  <section><p class="inner"><i class="one">1</i><i class="two">2</i><i class="three">3</i></p><slot /></section>
</template>

<style scoped>
section { padding: 1px; border: 1px solid }
p { text-decoration: underline }
@keyframes shift { to { margin-left: 90px } }
</style>

<style>
.order { background: pink; border-color: blue }
</style>
