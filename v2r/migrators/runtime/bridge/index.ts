// Runs Vue 2 libraries inside the React app. Import it before any of them.
import './install';

export { fromVue } from './components';
export { controlData } from './controls';
export { keptAsVue, libraryBase, vueClass, vueOnly } from './kept';
export { installVuePlugin } from './plugins';
