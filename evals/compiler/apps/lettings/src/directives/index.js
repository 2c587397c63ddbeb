import store from '@/store';

export default {
  install(Vue) {
    Vue.directive('role', {
      inserted(el, binding) {
        if (!binding.value.some(role => store.getters.roles.includes(role))) {
          el.parentNode && el.parentNode.removeChild(el);
        }
      }
    });
    Vue.directive('loading', function(el, binding) {
      el.classList.toggle('is-loading', !!binding.value);
    });
    Vue.directive('clickoutside', {
      bind(el, { value }) {
        el.__outside = e => el.contains(e.target) || value(e);
        document.addEventListener('click', el.__outside);
      },
      unbind(el) {
        document.removeEventListener('click', el.__outside);
      }
    });
  }
};
