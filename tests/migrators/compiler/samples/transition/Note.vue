<template>
  <p class="note">Component</p>
</template>
