<template>
  <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" :view-box.camel="`0 0 ${size} 50`" width="100" height="50">
    <defs>
      <linearGradient id="fade" gradientUnits="userSpaceOnUse"><stop offset="0" stop-color="red" /></linearGradient>
      <clipPath id="clip"><rect id="box" width="9" height="9" /></clipPath>
    </defs>
    <circle cx="20" cy="20" :r="size / 10" fill-opacity="0.5" :stroke-width="size / 50" :class="{ big: size > 100 }" @click="size += 20" />
    <path d="M0 0h9" stroke="red" strokeWidth="4" />
    <icon name="box" class="icon" stroke-linecap="round" />
    <text x="5" y="45" text-anchor="start" xml:space="preserve">{{ size }} wide</text>
    <foreignObject x="60" width="40" height="20"><p>html</p></foreignObject>
  </svg>
</template>

<script>
import Icon from './Icon.vue'

export default { components: { Icon }, data: () => ({ size: 100 }) }
</script>
