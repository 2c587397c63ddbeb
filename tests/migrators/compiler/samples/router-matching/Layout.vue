<template>
  <section><router-view /><router-view name="aside" id="aside" /></section>
</template>
