<template>
  <v-app>
    <v-app-bar app color="primary" dark>
      <v-toolbar-title>Nursery</v-toolbar-title>
      <v-spacer />
      <v-btn v-for="page in ['form', 'overlay', 'list']" :id="`to-${page}`" :key="page" :to="`/${page}`" text>{{ page }}</v-btn>
      <v-btn id="theme" text @click="$vuetify.theme.dark = !$vuetify.theme.dark">{{ $vuetify.theme.dark ? 'Dark' : 'Light' }}</v-btn>
    </v-app-bar>
    <v-main>
      <v-container>
        <router-view />
        <p>Breakpoint: {{ $vuetify.breakpoint.name }}</p>
      </v-container>
    </v-main>
  </v-app>
</template>
