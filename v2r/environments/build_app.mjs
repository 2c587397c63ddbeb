// Builds the Vite app in the current folder. Errors go to a JSON file, with their places.
import { writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { pathToFileURL } from 'node:url'

const [outDir, mode, reportFile] = process.argv.slice(2)

function describe(error) {
  const place = error.loc ?? {}
  return {
    message: String(error.message ?? error),
    file: place.file ?? error.id ?? error.file ?? null,
    line: place.line ?? error.line ?? null,
    rule: error.plugin ?? error.code ?? null,
  }
}

try {
  const entry = createRequire(`${process.cwd()}/`).resolve('vite')
  const { build } = await import(pathToFileURL(entry))
  await build({ mode, build: { outDir, emptyOutDir: true, reportCompressedSize: false } })
  process.exit(0)
} catch (error) {
  console.error(error)
  const errors = error.errors?.length ? error.errors : [error]
  writeFileSync(reportFile, JSON.stringify(errors.map(describe)))
  process.exit(1)
}
