import vue from '@vitejs/plugin-vue2'

export default { plugins: [vue()], resolve: { alias: { vue: 'vue/dist/vue.esm.js' } } }
