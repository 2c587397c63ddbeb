<template>
  <span class="crumb"><b><slot>Home</slot></b><i>/</i></span>
</template>
