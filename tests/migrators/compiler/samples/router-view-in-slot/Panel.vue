<template>
  <section>
    <slot>Choose a page</slot>
    <aside v-if="$slots.aside">Beside it: <slot name="aside" /></aside>
  </section>
</template>
