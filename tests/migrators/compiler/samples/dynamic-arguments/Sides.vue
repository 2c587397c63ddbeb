<template>
  <p><b v-for="name in ['left', 'right']" :key="name"><slot :name="name">no {{ name }}</slot></b></p>
</template>
