<template>
  <section>
    <header><slot name="head">No head</slot></header>
    <aside><slot name="side" /></aside>
    <main><slot /></main>
    <footer><slot name="foot">No foot</slot></footer>
  </section>
</template>
