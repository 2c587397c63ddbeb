<template>
  <p>The child</p>
</template>
