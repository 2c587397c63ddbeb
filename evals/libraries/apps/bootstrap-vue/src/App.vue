<template>
  <div>
    <b-navbar type="dark" variant="success">
      <b-navbar-brand to="/">Nursery</b-navbar-brand>
      <b-navbar-nav>
        <b-nav-item v-for="page in ['form', 'overlay', 'list']" :id="`to-${page}`" :key="page" :to="`/${page}`" active-class="active">{{ page }}</b-nav-item>
      </b-navbar-nav>
    </b-navbar>
    <b-container class="mt-3"><router-view /></b-container>
  </div>
</template>
