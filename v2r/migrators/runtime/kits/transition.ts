// `<transition>` around one element, as plain React.
export { Transition } from '../kit/Transition';
