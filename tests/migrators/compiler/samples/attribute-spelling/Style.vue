<template>
  <em>Style <slot /></em>
</template>
