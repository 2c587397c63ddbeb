// The team's own configuration, aimed at one build and at the Chromium that v2r uses.
import { readFileSync } from 'node:fs'
import * as loaded from './TEAM_CONFIG'

const given = JSON.parse(readFileSync(process.env.V2R_SUITE, 'utf8'))
const own = loaded.default?.default ?? loaded.default ?? {}
const every = own.projects ?? [{}]

const browserOf = ({ use = {} }) => use.browserName ?? use.defaultBrowserType ?? own.use?.browserName ?? 'chromium'
const forChromium = every.filter((project) => browserOf(project) === 'chromium')
const projects = forChromium.length ? forChromium : every.slice(0, 1)

// Tests may spell the address out, so a local one keeps its port.
const [server] = [own.webServer ?? []].flat()
const named = new URL(projects[0].use?.baseURL ?? own.use?.baseURL ?? server?.url ?? `http://localhost:${server?.port ?? given.port}`)
const isLocal = /^(localhost|127\.0\.0\.1)$/.test(named.hostname) && Number(named.port) > 1023
const baseURL = new URL(named.pathname, `http://${isLocal ? named.host : `localhost:${given.port}`}`)

const aimed = (use) => ({
  ...use,
  baseURL: baseURL.href,
  browserName: 'chromium',
  channel: undefined,
  headless: true,
  launchOptions: { ...use?.launchOptions, executablePath: given.browser, chromiumSandbox: false },
  video: 'off',
  // A trace tells which pages a failing test has opened.
  trace: { mode: 'on-first-retry', screenshots: false, sources: false },
})

export default {
  ...own,
  use: aimed(own.use),
  projects: projects.map((project) => ({
    ...project,
    use: aimed({ ...own.use, ...project.use }),
    retries: given.retries,
    outputDir: given.results,
    ...(project.dependencies && { dependencies: project.dependencies.filter((name) => projects.some((each) => each.name === name)) }),
  })),
  webServer: { command: `node ${JSON.stringify(given.server)} ${baseURL.port}`, port: Number(baseURL.port) },
  reporter: [['json', { outputFile: given.report }], ['line']],
  workers: 1,
  maxFailures: given.most_failures,
  globalTimeout: given.seconds * 1000,
}
