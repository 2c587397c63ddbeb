import Vue from 'vue';

const context = require.context('.', false, /^\.\/.*\.vue$/);
context.keys().forEach(file => {
  const component = context(file).default;
  Vue.component(component.name, component);
});
