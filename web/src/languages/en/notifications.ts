import type { PushKinds } from '../../api/types';

export const notifications = {
  title: 'Notifications',
  lead: 'Let the game call you, even while the app is closed.',
  unavailable: 'The host of this server has turned notifications off.',
  thisDevice: 'This device',
  turnOn: 'Turn on notifications',
  turnOff: 'Turn off',
  isOn: 'Notifications are on.',
  failing: 'The browser’s push service did not take the last message. If that goes on, turn them off and on again.',
  test: 'Send a test',
  testSent: 'A test message is on its way.',
  privacy:
    'Messages pass, encrypted, through the push service of your browser’s maker. They stop when you sign out here.',
  obstacles: {
    insecure: 'Notifications need an https address. Ask the organiser for one.',
    home_screen: 'On an iPhone or iPad, notifications work only in the app on the Home Screen. The steps are below.',
    unsupported: 'This browser cannot be sent notifications. A private window never can.',
    blocked:
      'Notifications are blocked for this site. Allow them in the browser’s or the phone’s settings, then reload.',
  },
  problems: {
    not_allowed: 'The browser was not given permission. Try again, and choose Allow.',
    no_subscription: 'The browser could not reach its push service. Check your connection, or try another browser.',
    push_service_refused: 'This server may not call your browser’s push service. Ask the organiser to allow it.',
  },
  what: 'What to tell you',
  forOrganisers: 'For organisers',
  kinds: {
    attacks: ['Attacks on your land', 'Who attacked and what you lost, once their walk has scored.'],
    scores: ['What your walks scored', 'One message when they score.'],
    captures: ['Captures as you walk', 'For a tracker app in your pocket, as its positions arrive.'],
    reminder: ['A reminder to walk', 'Around 18:00, if a day without a walk could cost you points.'],
    weekly: ['Your week', 'A summary on Sunday evening.'],
    season: ['The end of a season', 'With what you held at the end.'],
    notices: ['The noticeboard', 'A new notice, or a club walk that has moved.'],
    review: ['Walks to review', 'At most once an hour, when the queue has grown.'],
    trouble: ['A world in trouble', 'When scoring has stopped, or stored positions cannot be read.'],
  } satisfies Record<keyof PushKinds, [name: string, hint: string]>,
  notSaved: 'That could not be saved. Check your connection.',
  quiet: 'Quiet hours',
  keepQuiet: 'Send nothing in these hours',
  from: 'From',
  until: 'Until',
  quietHint:
    'By the clock of the device on which you last opened the app. News waits until they end, and captures go untold.',
  others: 'Your other devices',
  unnamed: 'A device',
  remove: 'Remove',
  iphone: 'On an iPhone or iPad',
  iphoneSteps: [
    'You need iOS 16.4 or later.',
    'In Safari, tap Share, then Add to Home Screen.',
    'Open the app from the Home Screen, sign in, and turn notifications on there.',
  ],
};
