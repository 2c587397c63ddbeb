import type { Plugin, Rolldown } from 'vite';

const HINT = '//# allFunctionsCalledOnLoad\n';

/**
 * Has Chromium compile the chunk that holds React's renderer on another thread, while it downloads. Otherwise
 * each function is compiled when first called, and those for updates hold up the first click.
 */
export function eagerRenderer(): Plugin {
  return {
    name: 'v2r:eager-renderer',
    apply: (config, { command }) => command === 'build' && config.build?.sourcemap !== 'inline',
    // The hint counts only as the first line, and Vite puts its list of preloads before a banner.
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        for (const chunk of Object.values(bundle)) {
          if (chunk.type !== 'chunk' || !chunk.moduleIds.some((id) => id.includes('/react-dom-client.'))) continue;
          chunk.code = HINT + chunk.code;
          const map = bundle[`${chunk.fileName}.map`];
          if (map?.type === 'asset') moveDownOneLine(map);
        }
      },
    },
  };
}

function moveDownOneLine(asset: Rolldown.OutputAsset): void {
  const map = JSON.parse(String(asset.source));
  asset.source = JSON.stringify({ ...map, mappings: `;${map.mappings}` });
}
