export const share = {
  title: 'Shared files',
  question: (name: string) => `Upload as ${name}’s walks?`,
  upload: 'Upload',
  discard: 'Discard',
  none: 'No file is waiting',
  noneHint: 'Share the track file itself, not a link to it. In most apps that is called Export.',
  toWalks: 'See my walks',
};
