<template>
  <p>In the basket: {{ $store.getters.basketCourses.map((c) => c.title).join(', ') || 'nothing' }}</p>
</template>
