// Runs the components, directives and plugins of translated libraries. React renders them, and Vue is not needed.
export { fromLibrary, libraryComponent } from './components';
export { installLibrary, libraryBase } from './install';
import './install';
export { Directive as LibraryDirective } from '../component/Directive';
