<template>
  <p>Detail</p>
</template>
