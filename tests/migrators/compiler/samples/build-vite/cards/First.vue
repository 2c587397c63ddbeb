<template>
  <p>First card</p>
</template>
