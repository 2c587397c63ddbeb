// Serves a built app on a port. An address that is no file gets the app's page.
import { readFileSync, statSync } from 'node:fs'
import { createServer } from 'node:http'
import path from 'node:path'

const { dist, page, types } = JSON.parse(readFileSync(process.env.V2R_SUITE, 'utf8'))

createServer((request, response) => {
  const asked = path.join(dist, path.normalize(decodeURIComponent(new URL(request.url, 'http://app').pathname)))
  const isFile = statSync(asked, { throwIfNoEntry: false })?.isFile()
  const file = isFile ? asked : /text\/html/.test(request.headers.accept) && page
  if (!file) return response.writeHead(404).end()
  const type = types[path.extname(file)] ?? 'application/octet-stream'
  response.writeHead(200, { 'content-type': type }).end(readFileSync(file))
}).listen(Number(process.argv[2]), () => process.send?.('listening'))
