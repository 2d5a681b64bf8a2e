import { account } from './account';
import { app } from './app';
import { borders } from './borders';
import { delve } from './delve';
import { delveHelp } from './delve-help';
import { dungeon } from './dungeon';
import { editor } from './editor';
import { entry } from './entry';
import { failures } from './failures';
import { findings } from './findings';
import { help } from './help';
import { leaderboard } from './leaderboard';
import { lessons } from './lessons';
import { live } from './live';
import { maker } from './maker';
import { map } from './map';
import { notices } from './notices';
import { notifications } from './notifications';
import { organiser } from './organiser';
import { plan } from './plan';
import { play } from './play';
import { problems } from './problems';
import { readers } from './readers';
import { review } from './review';
import { rulings } from './rulings';
import { setup } from './setup';
import { share } from './share';
import { sync } from './sync';
import { teams } from './teams';
import { trackers } from './trackers';
import { ui } from './ui';
import { walks } from './walks';

const texts = {
  account,
  app,
  borders,
  delve,
  delveHelp,
  dungeon,
  editor,
  entry,
  failures,
  findings,
  help,
  leaderboard,
  lessons,
  live,
  maker,
  map,
  notices,
  notifications,
  organiser,
  plan,
  play,
  problems,
  readers,
  review,
  rulings,
  setup,
  share,
  sync,
  teams,
  trackers,
  ui,
  walks,
};

/** What every language must say. English sets the shape, and the compiler holds the others to it. */
export type Texts = typeof texts;

export default texts;
