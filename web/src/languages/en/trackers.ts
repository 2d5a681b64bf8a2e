import type { Rules, Verdict } from '../../api/types';
import { count } from './plurals';

export const trackers = {
  title: 'Tracker apps',
  lead: 'A free tracker app records with the phone locked in your pocket.',
  strays: (days: number) =>
    `Positions that belong to no walk are deleted after ${count(days, { one: 'day', other: 'days' })}. Until then the server keeps them, in case late ones complete a walk.`,
  setUp: 'Set it up',
  make: 'Make my set-up link',
  qr: 'QR code of the set-up link',
  address: 'Address, to enter by hand',
  install: (app: string) => `Install ${app}, and let it use your precise location at all times.`,
  open: (app: string) => `Open in ${app}`,
  steps: {
    owntracks: [
      'In its settings, under Remote Control, turn on “Allow external configuration”.',
      'On an iPhone, leave OwnTracks open in the background: it misses a link that has to start it.',
      'Open the link below, and accept the settings.',
      'Keep it in Move mode while you walk.',
    ],
    traccar: ['Open the link below, or scan the code from the app’s settings.', 'Turn on continuous tracking.'],
    gpslogger: ['Open the link below. It loads a profile named comarca.', 'Tap Start logging when you set off.'],
    overland: [
      'Open the link below.',
      'Choose Best accuracy and the All Data logging mode, then turn tracking on.',
      'If its positions arrive too coarse to count, this server sets its accuracy to Best.',
    ],
  },
  scan: 'Reading this on another screen? Scan the code with the phone.',
  byHand: (metres: number, seconds: number) =>
    `By hand, also choose high accuracy and a position every ${metres} m or ${seconds} seconds.`,
  secret: 'This link is shown once. Whoever has it can add positions as you, and nothing else.',
  insecure: 'This address is not on HTTPS. Most phones will refuse to send to it.',
  links: 'Your links',
  linksHint: 'Revoke a link, and the app that uses it can send no more.',
  lastFix: 'Last position received',
  nothingYet: 'Nothing has arrived yet. This updates by itself.',
  notThisApp: 'The latest position of this kind came by another link. The list of all trackers shows it.',
  endsAt: (when: string) =>
    `A walk is open. It ends by itself on ${when}, unless you walk on, and scores only once it has ended.`,
  missesSlot: (when: string) => `End it by ${when} to have it scored then.`,
  end: 'End the walk now',
  ended: 'The walk has ended.',
  verdicts: (rules: Rules): Record<Verdict, string> => ({
    counted: 'It counted as a step.',
    too_near: `Working. It was within ${rules.step_m} m of your last step, so it added nothing.`,
    inaccurate: `It did not count: its accuracy was worse than ${rules.max_accuracy_m} m.`,
    too_fast: `It did not count: you were going faster than ${rules.max_speed_kmh} km/h.`,
    not_on_foot: 'It did not count: the phone said that you were not on foot.',
    waiting: `It did not count: after an interruption, steps wait ${count(rules.wait_minutes, { one: 'minute', other: 'minutes' })}.`,
    resting:
      'Resting. The phone has stayed in one place, so its wandering does not count. Walk on, and it counts again.',
    too_old: 'It did not count: it was too old when it arrived.',
    future: 'It did not count: it was dated in the future. Check the phone’s clock.',
    no_position: 'The app got through, but sent no position.',
    not_a_fix: 'The app got through, with a message that was not a position.',
    malformed: 'The app got through, but its message could not be read.',
    quota: 'It was not stored: you have sent too many positions today. The app can send it again after midnight UTC.',
    set_aside:
      'The server cannot read the positions that it stored from this app, so they make no walks for now. Tell the organiser.',
  }),
};
