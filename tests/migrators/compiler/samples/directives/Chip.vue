<template>
  <i>chip</i>
</template>
