<template>
  <div style="padding: 60px; text-align: center">
    <h1>404</h1>
    <p>There is nothing at <code>{{ $route.params.pathMatch }}</code>&nbsp;&mdash; sorry.</p>
    <base-button @click.native="$router.replace('/')">Back to the dashboard</base-button>
  </div>
</template>
