import Confirm from './Confirm';
import Toast from './Toast';

export default function(Vue) {
  let toast;
  Vue.prototype.$toast = text => {
    if (!toast) {
      toast = new (Vue.extend(Toast))({ el: document.createElement('div') });
      document.body.appendChild(toast.$el);
    }
    toast.text = text;
  };
  Vue.prototype.$confirm = message =>
    new Promise((resolve, reject) => {
      const box = new Vue({ ...Confirm, propsData: { message } }).$mount();
      box.$once('answer', yes => {
        box.$destroy();
        box.$el.remove();
        yes ? resolve() : reject(new Error('cancel'));
      });
      document.body.appendChild(box.$el);
    });
}
