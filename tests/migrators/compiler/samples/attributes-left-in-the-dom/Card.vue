<template>
  <section><slot name="title" /><slot /></section>
</template>
