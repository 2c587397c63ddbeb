// Builds the Vite app in the current folder. Errors go to a JSON file, with their places.
import { writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { pathToFileURL } from 'node:url'
import { nameOf as pathOf, packageOf } from '../recorder/common.cjs'
import { watchStyles } from '../recorder/vite_styles.cjs'

const [outDir, mode, reportFile, stylesFile] = process.argv.slice(2)

// A translated library's stylesheets are compared with those that the package had.
const nameOf = (id) => pathOf(id).replace(/^v2r\/libraries\/((?:@[^/]+\/)?[^/]+)\/modules\//, 'node_modules/$1/')

function saveStyles({ css, pages, lazy }) {
  const named = (loads) => Object.entries(loads).map(([name, files]) => [name, files.flat().map(nameOf)])
  const packages = [...this.getModuleIds()].map((id) => packageOf(nameOf(id))).filter(Boolean)
  const styles = {
    css: Object.fromEntries([...css].map(([id, text]) => [nameOf(id), text])),
    loads: Object.fromEntries([...named(pages), ...named(lazy)]),
    packages: [...new Set(packages)],
  }
  writeFileSync(stylesFile, JSON.stringify(styles))
}

function describe(error) {
  const place = error.loc ?? {}
  const isInPartial = place.file && error.id && nameOf(place.file) !== nameOf(error.id)
  return {
    message: (isInPartial ? `In ${nameOf(error.id)}: ` : '') + String(error.message ?? error),
    file: place.file ?? error.id ?? error.file ?? null,
    line: place.line ?? error.line ?? null,
    rule: error.plugin ?? error.code ?? null,
  }
}

try {
  const entry = createRequire(`${process.cwd()}/`).resolve('vite')
  const { build } = await import(pathToFileURL(entry))
  const plugins = watchStyles(saveStyles)
  await build({ mode, plugins, build: { outDir, emptyOutDir: true, reportCompressedSize: false } })
  process.exit(0)
} catch (error) {
  console.error(error)
  const errors = error.errors?.length ? error.errors : [error]
  writeFileSync(reportFile, JSON.stringify(errors.map(describe)))
  process.exit(1)
}
