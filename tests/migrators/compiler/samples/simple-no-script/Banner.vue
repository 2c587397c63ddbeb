<template>
  <h1>Welcome</h1>
</template>
