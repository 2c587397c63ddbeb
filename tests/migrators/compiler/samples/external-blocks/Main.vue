<template src="./counter.html"></template>
<script src="./counter.js"></script>
<style src="./counter.css" scoped />
