<template>
  <section><h3 ref="title">Title</h3><slot /></section>
</template>
