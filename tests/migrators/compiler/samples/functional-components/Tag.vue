<template functional>
  <button class="tag" @click="listeners.pick">{{ props.text }} <slot /></button>
</template>
