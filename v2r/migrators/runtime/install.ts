// Joins the layers. Each entry of the runtime that has to do with models imports this.
import { followMoves } from './component/followMoves';
import { functional } from './component/functional';
import { makers } from './component/registry';
import { withRender } from './component/withModel';
import { guarded } from './errors';
import { host } from './helpers/host';
import { optionsOf } from './model/options';
import { afterCommit, Commit } from './scheduler';

followMoves();
makers.fromOptions = (definition) => (optionsOf(definition).functional ? functional : withRender)(definition);
host.guarded = guarded;
host.afterMount = (callback) => afterCommit(Commit.MOUNTED, callback);
