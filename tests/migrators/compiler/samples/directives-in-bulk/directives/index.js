export * from './mark'
export * from './tell'
