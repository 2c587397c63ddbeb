<template>
  <b>Plate</b>
</template>
