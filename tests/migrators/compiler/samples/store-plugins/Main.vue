<template>
  <p>
    <button id="add" @click="$store.dispatch('add')">{{ $store.state.count }}</button>
    <button id="fail" @click="$store.dispatch('fail').catch(() => {})">Fail</button>
  </p>
</template>
