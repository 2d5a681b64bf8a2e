/**
 * What the server says of a tracker's message or of a file. The English is the server's own, by which i18n/reword.ts
 * knows each one.
 */
export const readers = {
  mocked: 'the phone marked its position as mocked',
  notValid: 'the phone marked its position as not valid',
  heartbeat: 'it is a heartbeat',
  noPlace: 'it has no usable latitude and longitude',
  noField: 'it has no {1}',
  onlyVisits: 'it holds only visits, trips or events of the app',
  encrypted: "it is encrypted: clear the app's encryption key",
  otherType: 'its type is not {1}',
  noTime: 'its time is missing or cannot be read',
  noPositions: 'its list of positions is empty',
  empty: 'it is empty',
  notJson: 'it is not JSON',
  checksum: "the file's checksum is wrong, so some points may be damaged",
  damaged: 'the file is damaged at byte {1}; the points before that are kept',
  course: 'the file holds a course, whose times may be planned rather than recorded',
  cutOff: 'the file is cut off or was never closed; its complete points are kept',
  badPositionsFromLine: '{1} … left out for an unreadable position, first {2} on line {line}',
  badTimesFromLine: '{1} … left out for an unreadable time, first {2} on line {line}',
  badPositions: '{1} … left out for an unreadable position…',
  badTimes: '{1} … left out for an unreadable time…',
  untimed: '{1} … left out for having no time',
  repeatedTimes: '{1} … left out for repeating a time; a spreadsheet may have cut the seconds off',
  noZone: 'the times name no zone, and are read as UTC',
  skippedAtLine: '…line {line}…; that part was left out',
  skipped: '…; that part was left out',
  badArchive: '…; what could be unpacked is kept',
  notOnFoot: 'the file declares {1}, which is not on foot, so it does not count',
  partlyOnFoot: 'the file declares {1}; the part that is not on foot does not count',
};
