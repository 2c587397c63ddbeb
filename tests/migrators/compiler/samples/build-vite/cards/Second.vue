<template>
  <p>Second card</p>
</template>
