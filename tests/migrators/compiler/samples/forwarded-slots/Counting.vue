<template>
  <p>{{ $slots.default.length }} children: <slot /></p>
</template>
