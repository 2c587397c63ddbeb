<template>
  <p>You have left the library.</p>
</template>
