<template>
  <p>At {{ $route.fullPath }}</p>
</template>
