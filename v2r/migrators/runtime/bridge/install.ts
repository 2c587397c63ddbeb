import '../install';
import { shareComponents } from './components';
import { recogniseOptions } from './kept';
import { shareMembers } from './members';
import { recognisePlugins } from './plugins';
import { joinQueues } from './queue';
import { joinReactivity } from './reactivity';
import { acceptReact } from './renderers';

joinReactivity();
joinQueues();
acceptReact(); // before mixins are shared: its own is for Vue instances only
shareMembers();
shareComponents();
recognisePlugins();
recogniseOptions();
