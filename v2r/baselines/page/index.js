// All that the verifier can call. The files of this folder share one private scope.
/* global settle, rest, reseed, loading, observe, release, inspect, isReachable */
/* global survey, standing, ownCode, controls, currentRoute */
Object.defineProperty(window, '__v2r', {
  value: {
    settle,
    rest,
    reseed,
    track: loading.track,
    observe,
    release,
    inspect,
    isReachable,
    survey,
    standing,
    ownCode,
    controls,
    currentRoute,
  },
});
