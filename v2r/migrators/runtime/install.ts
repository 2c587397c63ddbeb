// Joins the layers. Each entry of the runtime that has to do with models imports this.
import { functional } from './component/functional';
import { kitHost } from './component/kitHost';
import { makers } from './component/registry';
import { withRender } from './component/withModel';
import { followMoves } from './dom/followMoves';
import { guarded } from './errors';
import { host } from './helpers/host';
import { host as hostOfKits } from './kit/host';
import { optionsOf } from './model/options';
import { afterCommit, Commit } from './scheduler';

followMoves(Node.prototype);
makers.fromOptions = (definition) => (optionsOf(definition).functional ? functional : withRender)(definition);
host.guarded = guarded;
host.afterMount = (callback) => afterCommit(Commit.MOUNTED, callback);
Object.assign(hostOfKits, kitHost);
