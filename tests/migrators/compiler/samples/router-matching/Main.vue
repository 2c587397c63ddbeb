<template>
  <div>
    <router-link v-for="(to, index) in links" :id="'to-' + index" :key="index" :to="to">{{ index }}</router-link>
    <button id="replace" @click="$router.replace({ name: 'book', params: { id: 9 } })">Replace</button>
    <button id="back" @click="$router.go(-1)">{{ $router.resolve({ name: 'book', params: { id: 1 } }).href }}</button>
    <p>{{ JSON.stringify([$route.name, $route.path, $route.params, $route.query, $route.hash, $route.meta, $route.redirectedFrom]) }}</p>
    <p>{{ $route.matched.map((record) => record.path + ':' + record.meta.title).join() }}</p>
    <router-view />
  </div>
</template>

<script>
export default {
  data: () => ({ links: ['/books/3', '/old/4', '/library/5/notes', '/books?q=a b&t=1&t=2&e#end', '/about', '/books/x/y', '/BOOKS/6/'] }),
}
</script>
