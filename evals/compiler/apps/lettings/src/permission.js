import router from './router';
import store from './store';

router.beforeEach(async (to, from, next) => {
  document.title = [to.meta.title, process.env.VUE_APP_TITLE].filter(Boolean).join(' - ');
  if (!store.getters.name) {
    await store.dispatch('user/fetchProfile');
  }
  const needed = to.matched.map(record => record.meta.role).find(Boolean);
  if (needed && !store.getters.roles.includes(needed)) {
    next(`/login?redirect=${to.path}`);
  } else {
    next();
  }
});
