const path = require('path')

module.exports = {
  productionSourceMap: false,
  configureWebpack: { optimization: { minimize: false }, resolve: { alias: { ui: path.resolve(__dirname, 'src/base') } } },
  chainWebpack(config) {
    config.module.rule('vue').use('vue-loader').tap((options) => {
      options.compilerOptions.whitespace = 'preserve'
      return options
    })
  },
}
