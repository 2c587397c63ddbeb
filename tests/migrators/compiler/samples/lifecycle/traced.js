import { log } from './log'

const HOOKS = ['beforeCreate', 'created', 'beforeMount', 'mounted', 'beforeUpdate', 'updated', 'beforeDestroy', 'destroyed']

export const traced = (name) => Object.fromEntries(HOOKS.map((hook) => [hook, () => log(name, hook)]))
