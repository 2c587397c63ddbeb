<template>
  <section>
    <h1>Fares</h1>
    <p>Adults pay four pounds.</p>
    <p>Children pay two.</p>
    <p>Bicycles go free.</p>
    <a href="/">Book a seat</a>
  </section>
</template>
