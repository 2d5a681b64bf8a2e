import { render } from 'preact';
import './styles/tokens.css';
import './styles/base.css';
import './styles/components.css';
import './styles/fields.css';
import './styles/shell.css';
import { App } from './app/App';
import { acceptDrops } from './app/drops';
import { watchInbox } from './app/inbox';
import { followAddress } from './app/router';
import { startSession } from './app/session';
import { ignoreSecondTaps } from './app/taps';
import { applyPreferences } from './app/theme';
import { superviseEscapes } from './delve/escapes';
import { loadLanguage } from './i18n';
import { superviseWalks } from './live/recorder';
import { superviseNotifications } from './notifications/device';
import { prepareInstall } from './offline/install';
import { superviseRequests } from './offline/requests';

/** All that may show or say something. */
function start(): void {
  watchInbox();
  acceptDrops();
  superviseWalks();
  superviseRequests();
  superviseEscapes();
  superviseNotifications();
  const root = document.getElementById('app');
  if (root) render(<App />, root);
}

applyPreferences();
followAddress();
ignoreSecondTaps();
startSession();
prepareInstall();
// If the language cannot be fetched, the app starts in English.
void loadLanguage().catch(console.warn).then(start);
