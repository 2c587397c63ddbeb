<template>
  <i>late</i>
</template>
