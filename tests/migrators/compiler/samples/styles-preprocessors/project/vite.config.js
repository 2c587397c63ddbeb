import vue from '@vitejs/plugin-vue2'

export default {
  plugins: [vue()],
  css: { preprocessorOptions: { scss: { additionalData: '$brand: teal;\n' }, less: { modifyVars: { gap: '20px' } } } },
}
