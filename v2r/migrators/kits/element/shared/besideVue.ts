// While some of Element's own components run on the bridge, both sides share one language and one stacking order.
import vueLocale from 'element-ui/lib/locale';
import { PopupManager } from 'element-ui/lib/utils/popup';
import { locale, stacking } from './config';

stacking.next = () => PopupManager.nextZIndex();

const { use, i18n } = locale;
locale.use = (messages) => [use, vueLocale.use].forEach((each) => each(messages));
locale.i18n = (translate) => [i18n, vueLocale.i18n].forEach((each) => each(translate));
