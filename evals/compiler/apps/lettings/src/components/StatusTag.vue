<template functional>
  <span :class="['tag', data.staticClass]" :style="{ color: props.ok ? 'green' : '#b60' }" v-on="listeners"><slot /></span>
</template>
