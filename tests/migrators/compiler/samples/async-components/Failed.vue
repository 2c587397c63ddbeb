<template>
  <p>Failed</p>
</template>
