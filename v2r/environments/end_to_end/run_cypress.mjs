// Runs the Cypress suite of the current folder on one build, and writes its results as JSON.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'

const given = JSON.parse(readFileSync(process.env.V2R_SUITE, 'utf8'))
await once(fork(given.server, [String(given.port)]), 'message')

const results = await createRequire(`${process.cwd()}/`)('cypress').run({
  config: { baseUrl: `http://localhost:${given.port}${given.public_path}`, video: false, retries: given.retries },
  ...(process.argv[2] && { spec: process.argv.slice(2).join(',') }),
})
writeFileSync(given.report, JSON.stringify(results))
process.exit(0)
