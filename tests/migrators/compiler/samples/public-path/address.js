const shadowed = (__webpack_public_path__) => __webpack_public_path__

console.log(shadowed('own'), typeof __webpack_public_path__)
__webpack_public_path__ = window.hostAddress || '/'
