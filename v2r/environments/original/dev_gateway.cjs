// Runs in the sandbox, which has a network of its own. It starts the dev server, finds its port,
// and joins it to the listening socket that v2r handed down.
/* global console, process, setTimeout */
const { spawn } = require('child_process')
const http = require('http')
const net = require('net')

const [command, descriptor, readyLine] = process.argv.slice(2)
const ports = new Set([process.env.PORT])

const child = spawn('/bin/sh', ['-c', command])
child.on('close', () => process.exit(1))
for (const stream of [child.stdout, child.stderr]) {
  stream.on('data', (chunk) => {
    process.stdout.write(chunk)
    const addresses = String(chunk).match(/(localhost|127\.0\.0\.1|0\.0\.0\.0):\d+/g) || []
    for (const address of addresses) ports.add(address.split(':')[1])
  })
}

// A mock server beside it has a port too, but only the dev server answers with a page.
function servesPage(target) {
  return new Promise((resolve) => {
    const request = http.get({ ...target, headers: { accept: 'text/html' } }, (response) => {
      response.resume()
      resolve(response.statusCode < 400 && !/json/.test(response.headers['content-type']))
    })
    request.on('error', () => resolve(false))
  })
}

function forwardTo(target) {
  const server = net.createServer({ allowHalfOpen: true }, (outside) => {
    const inside = net.connect(target)
    outside.on('error', () => inside.destroy())
    inside.on('error', () => outside.destroy())
    outside.pipe(inside).pipe(outside)
  })
  server.listen({ fd: Number(descriptor) }, () => console.log(`\n${readyLine}`))
}

async function lookForServer() {
  for (const port of ports) {
    for (const host of ['127.0.0.1', '::1']) {
      if (await servesPage({ host, port })) return forwardTo({ host, port })
    }
  }
  setTimeout(lookForServer, 200)
}

lookForServer()
