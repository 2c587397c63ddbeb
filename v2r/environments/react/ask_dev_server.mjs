// Starts the dev server of the Vite app in the current folder, and prints its answers to some URLs.
import { createRequire } from 'node:module'
import { pathToFileURL } from 'node:url'

const entry = createRequire(`${process.cwd()}/`).resolve('vite')
const { createServer } = await import(pathToFileURL(entry))
const server = await createServer({
  server: { host: '127.0.0.1', open: false, watch: null, preTransformRequests: false },
  // Bundling the packages ahead is most of a start, and only a browser needs it.
  optimizeDeps: { noDiscovery: true },
})
await server.listen()

const base = server.resolvedUrls.local[0].replace(/\/$/, '')
let status = 0
for (const url of process.argv.slice(2)) {
  const response = await fetch(base + url)
  const text = (await response.text()).replace(/\n\/[/*]# sourceMappingURL=.*/g, '')
  console.log(`GET ${url}: ${response.status}\n${response.ok ? text : ''}`)
  if (!response.ok) status = 1
}
process.stdout.write('', () => process.exit(status))
