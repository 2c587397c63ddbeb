<template>
  <p>Waiting</p>
</template>
