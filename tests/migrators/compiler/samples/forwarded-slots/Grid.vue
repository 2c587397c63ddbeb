<template>
  <p><slot name="head" /> <slot name="cell" :value="7" /> <slot name="foot">no foot</slot></p>
</template>
