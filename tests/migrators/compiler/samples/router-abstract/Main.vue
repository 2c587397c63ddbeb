<template>
  <p>{{ $route.params.name }} <router-link to="/second">On</router-link><button @click="$router.go(-1)">Back</button></p>
</template>
