<template>
  <input />
</template>
