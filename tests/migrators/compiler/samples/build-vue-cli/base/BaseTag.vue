<template>
  <b class="tag"><slot /></b>
</template>
