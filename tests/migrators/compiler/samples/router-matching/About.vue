<template>
  <p>About</p>
</template>
