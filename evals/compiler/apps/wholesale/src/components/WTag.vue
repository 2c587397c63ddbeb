<template functional>
  <span class="tag" :class="['tag-' + props.kind, data.staticClass]"><slot>{{ props.kind | capitalize }}</slot></span>
</template>

<style>
.tag { padding: 1px 7px; border-radius: 8px; background: #eee; }
.tag-open { background: #ffe9b0; }
.tag-invoiced { background: #cdeccf; }
</style>
