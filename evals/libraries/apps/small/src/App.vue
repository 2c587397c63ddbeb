<template>
  <main><h1>Nursery</h1><router-view /></main>
</template>
