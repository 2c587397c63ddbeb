<template>
  <div><base-note closable /><base-flag raised /></div>
</template>
