<template>
  <p>Fares are <pebble-chip>half price</pebble-chip></p>
</template>
