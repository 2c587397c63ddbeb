<template>
  <div>
    <h1>{{ $route.meta.title }} {{ $route.name }}</h1>
    <router-link id="home" to="/" exact>Home</router-link>
    <router-link id="shelf" to="/shelf" class="wide" active-class="here">Shelf</router-link>
    <router-link id="second" :to="{ name: 'row', params: { row: 'second' } }">Second</router-link>
    <router-link id="query" :to="{ path: '/shelf/second', query: { tag: 'a, b*', all: null } }">Tagged</router-link>
    <router-link id="old" to="/old?from=menu">Old</router-link>
    <router-link id="book" :to="`/books/${7}`">Book</router-link>
    <router-link id="box" to="/shelf/box" tag="b">Box</router-link>
    <router-link id="replace" to="/shelf/other#end" replace>Replace</router-link>
    <router-link id="bounce" to="/bounce">Bounce</router-link>
    <router-link id="nowhere" to="/no/where">Nowhere</router-link>
    <main><router-view /></main>
  </div>
</template>

<style scoped>
h1 {
  color: teal;
}
</style>
