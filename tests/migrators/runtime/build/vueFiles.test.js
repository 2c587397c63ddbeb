// @vitest-environment node
import { build } from 'vite';
import { expect, test } from 'vitest';
import { vueFiles } from '@v2r/build';
import { appWith } from './apps.js';

test("a translated library's stylesheet is not taken for a block of a .vue file", async () => {
  const root = appWith({
    'index.html': '<script type="module" src="/main.js"></script>',
    'main.js': "import './Dial.vue.style0.css'; import Knob from './Knob.vue'; console.log(Knob)",
    'Dial.vue.style0.css': '.dial { color: red }',
    'Knob.vue': '<template><b /></template><style>.knob { color: teal }</style>',
  });
  const { output } = await build({ root, logLevel: 'silent', plugins: [vueFiles()], build: { write: false } });
  expect(output.find((each) => each.fileName.endsWith('.css')).source).toMatch(/\.dial.*\.knob/);
});
