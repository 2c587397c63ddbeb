import type { Plugin } from 'vite';

export interface ServerTemplate {
  /** What stands before and after the path of a built file in the page's URLs. */
  address?: [string, string];
  /** What each placeholder shows in the dev server, where no server fills it in. */
  development: Record<string, string>;
}

const PLACEHOLDER =
  /\[\{\[.*?\]\}\]|\[\[-? *(?:\.\w|if |range |else\b|end\b).*?\]\]|\{\{[^{};]+\}\}|\{%.*?%\}|\{# .*?#\}|<%.*?%>|<\?(?:php\b|=).*?\?>|\{!!.*?!!\}/gs;
const MARK = /__server_(\d+)__/g;
const BASE = '/__server_base__/';

/** The built page is a template for a server. Vite sees plain words, as it would escape or reject placeholders. */
export function serverTemplate({ address, development }: ServerTemplate): Plugin[] {
  const hidden: string[] = [];
  let base = BASE;
  let isBuild = false;
  const hide = (text: string) => `__server_${hidden.includes(text) ? hidden.indexOf(text) : hidden.push(text) - 1}__`;
  const reveal = (text: string) => text.replace(MARK, (_, index) => hidden[index]).replaceAll(BASE, () => base);

  return [
    {
      name: 'v2r:server-template',
      enforce: 'pre',
      config(config, { command }) {
        isBuild = command === 'build';
        if (config.base?.match(PLACEHOLDER)) [base, config.base] = [config.base, isBuild ? BASE : '/'];
        if (!address) return;
        const [before, after] = address.map(hide);
        // A server may fill in the page alone, so scripts and styles find their files by themselves.
        return {
          experimental: {
            renderBuiltUrl: (file, { hostType }) => (hostType === 'html' ? before + file + after : { relative: true }),
          },
        };
      },
      transformIndexHtml: {
        order: 'pre',
        handler: (html) => html.replace(PLACEHOLDER, isBuild ? hide : (text) => development[text] ?? text),
      },
    },
    {
      name: 'v2r:server-template-output',
      enforce: 'post',
      generateBundle: {
        order: 'post',
        handler(_options, bundle) {
          for (const file of Object.values(bundle)) {
            if (file.type === 'chunk') file.code = reveal(file.code);
            else if (typeof file.source === 'string') file.source = reveal(file.source);
          }
        },
      },
    },
  ];
}
