<template>
  <svg width="8" height="8" viewBox="0 0 1 2"><rect width="1" height="1" /></svg>
</template>
