// Starts an app that has no options for its root. One that needs nothing else of the runtime gets `./plain` here.
import '../install';

export { mountApp } from '../component/mountApp';
