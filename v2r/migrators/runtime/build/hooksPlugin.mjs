// React's own ESLint plugin, less its reports on calls that only look like hooks.
import reactHooks from 'eslint-plugin-react-hooks';

const rulesOfHooks = reactHooks.rules['rules-of-hooks'];

/** `Swiper.use(plugin)` installs a plugin, and a `setup` function runs once, outside rendering. */
function isNoHook(callee, sourceCode) {
  const installs = callee.property?.name === 'use' && callee.object.name !== 'React';
  const names = sourceCode.getAncestors(callee).map((node) => (node.key ?? node.id)?.name);
  return installs || names.includes('setup');
}

/** The setting `notHooks` lists the app's own functions, such as composables, by name. */
function isListed(callee, { settings, sourceCode }) {
  const name = (callee.property ?? callee).name;
  const imports = sourceCode.ast.body.filter((each) => each.source?.value === 'react');
  const fromReact = imports.flatMap((each) => each.specifiers ?? []).map((each) => each.local.name);
  return settings.notHooks?.includes(name) && !fromReact.includes((callee.object ?? callee).name);
}

function create(context) {
  const report = (problem) =>
    isNoHook(problem.node, context.sourceCode) || isListed(problem.node, context) || context.report(problem);
  return rulesOfHooks.create(Object.create(context, { report: { value: report } }));
}

export default {
  ...reactHooks,
  rules: { ...reactHooks.rules, 'rules-of-hooks': { ...rulesOfHooks, create } },
};
