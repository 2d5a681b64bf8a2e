import { count } from './plurals';

export const sync = {
  title: 'Watch sync',
  lead: 'Walks from your watch come in by themselves, within 15 minutes of reaching intervals.icu, a free service.',
  setUp: 'Link your account',
  steps: [
    'Make an account at intervals.icu, and connect your watch maker’s account to it directly, not through Strava.',
    'In its Settings, under Developer Settings, make an API key and copy it.',
    'Paste the key below.',
  ],
  openSettings: 'Open the settings at intervals.icu',
  wholeAccount:
    'The key opens your whole account there, health data included, to read and to change. This server stores it sealed, but whoever runs the server could use it. Unlinking erases it, and making a new key there ends the old one.',
  key: 'API key',
  link: 'Link',
  whatIsRead: (days: number) =>
    `Only walks, hikes and runs of the last ${days} days are fetched, and only their positions and times are kept.`,
  problems: {
    invalid: 'That is not an API key. Copy only the key itself.',
    sync_off: 'The host of this server has turned watch sync off.',
  },
  lastCheck: (when: string) => `Last check: ${when}`,
  nextCheck: (when: string) => `Next check: ${when}`,
  checking: 'Checking now…',
  brought: (walks: number) =>
    walks === 0 ? 'Nothing new.' : `${count(walks, { one: 'new walk', other: 'new walks' })}.`,
  outcomes: {
    unchecked: 'Linked. The first check is on its way.',
    incomplete: 'Some activities could not be brought in. They are listed below.',
    limited: 'The service asked for a pause. Your walks will come in after it.',
    unavailable: 'The service did not answer. Your walks will come in when it does.',
    garbled: 'The service’s answer made no sense. The server will ask again.',
    revoked:
      'The service refused your key, so syncing has stopped and the key has been erased. Link again with a new one.',
    key_lost: 'This server can no longer open your key, perhaps because it was moved. Link again.',
  },
  fromStrava: (activities: number) =>
    `${count(activities, { one: 'recent activity', other: 'recent activities' })} came through Strava, and intervals.icu is not allowed to pass those on. Connect your watch to intervals.icu directly, or upload the files.`,
  checkNow: 'Check now',
  unlink: 'Unlink',
  unlinked: 'Your key has been erased. Your walks stay.',
  activities: 'Latest activities on foot',
  activityOutcomes: {
    read: 'Brought in.',
    duplicate: 'You already had a walk at this time.',
    no_walk: 'It holds no walk: it has no positions, or is too short or too fast.',
    future: 'Its file is dated in the future. Check the watch’s clock.',
    unreadable: 'Its file is missing or cannot be read.',
    unavailable: 'Its file did not arrive.',
    over_quota: 'You have reached today’s limit on uploads.',
  },
  nextTry: (when: string) => `Next try: ${when}.`,
  toWalks: 'See my walks',
  sharing: 'Or share a file',
  android: 'On Android, install this app from Chrome. It then appears wherever you share a track file.',
  shortcut: 'On an iPhone, make a Shortcut',
  shortcutSteps: [
    'Make an API token on your Account page, and copy it.',
    'In the Shortcuts app, add a shortcut. In its details, turn on Show in Share Sheet.',
    'Add the action Get Contents of URL, with the address below and the method POST.',
    'Add a header named Authorization. Its value is the word Bearer, a space and your token.',
    'Set Request Body to File, and the file to Shortcut Input.',
    'Share a track file, and choose the shortcut. Never pass the shortcut on: it holds your token.',
  ],
  address: 'Address',
};
