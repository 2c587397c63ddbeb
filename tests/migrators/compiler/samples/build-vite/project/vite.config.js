import { fileURLToPath } from 'node:url'
import vue from '@vitejs/plugin-vue2'

export default {
  plugins: [vue({ template: { transformAssetUrls: { thumb: 'picture' } } })],
  define: { __VERSION__: JSON.stringify('1.2') },
  resolve: { alias: { '@': fileURLToPath(new URL('./src', import.meta.url)) } },
}
