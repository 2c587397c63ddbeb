module.exports = {
  productionSourceMap: false,
  css: { loaderOptions: { scss: { additionalData: '@import "@/styles/variables.scss";' } } }
}
