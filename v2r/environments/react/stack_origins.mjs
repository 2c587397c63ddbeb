// Replaces the frames in a JSON file by the places in the source that they were built from.
import { readFileSync, writeFileSync } from 'node:fs'
import { createRequire, SourceMap } from 'node:module'
import path from 'node:path'
import { pathToFileURL } from 'node:url'

const [mode, framesFile] = process.argv.slice(2)

const { build } = await import(pathToFileURL(createRequire(`${process.cwd()}/`).resolve('vite')))
// Hidden maps leave the built scripts as they were.
const settings = { outDir: 'dist', write: false, sourcemap: 'hidden', reportCompressedSize: false }
const outputs = [await build({ mode, build: settings })].flat().flatMap((each) => each.output)

function placeOf({ url, line, column }) {
  // The map that is written, unlike the chunk's own, follows what plugins add to the chunk.
  const map = outputs.find((each) => `${url.split('?')[0]}.map`.endsWith(each.fileName))
  const entry = map && new SourceMap(JSON.parse(map.source)).findEntry(line - 1, column - 1)
  if (!entry?.originalSource || entry.generatedLine !== line - 1) return null
  const file = path.posix.join('dist', path.posix.dirname(map.fileName), entry.originalSource)
  const start = Math.max(file.lastIndexOf('node_modules/'), 0)
  return { file: file.slice(start).split('?')[0], line: entry.originalLine + 1 }
}

const frames = JSON.parse(readFileSync(framesFile, 'utf8'))
writeFileSync(framesFile, JSON.stringify(frames.map(placeOf)))
process.exit(0)
