import type { Announcement, Rules } from '../api/types';
import { list } from '../i18n/format';
import { live as t } from '../i18n/texts';

/** An announcement this far behind the newest fix is about somewhere that the walker has left. */
const lateAfterSeconds = 60;

type Numbers = Pick<Rules, 'captures_between' | 'wait_minutes'>;

function sentence({ kind, owner, reason }: Announcement, rules: Numbers): string {
  switch (kind) {
    case 'new_hex':
      return t.say.newHex;
    case 'capture':
      return t.say.capture;
    case 'attack':
      return t.say.attack(owner ?? t.aRival);
    case 'assist':
      return t.say.assist(owner ?? t.aTeammate);
    case 'refused_attack':
      return t.say.refused(rules.captures_between);
    case 'daily_limit':
      return t.say.dailyLimit;
    case 'interrupted':
      return t.say.interrupted(reason === 'vehicle', rules.wait_minutes);
  }
}

function summary(late: readonly Announcement[]): string {
  const parts = Object.entries(t.tally).flatMap(([kind, phrase]) => {
    const times = late.filter((announcement) => announcement.kind === kind).length;
    return times > 0 ? [phrase(times)] : [];
  });
  return t.say.meanwhile(list(parts));
}

/** What to say: one line that sums up whatever arrived late, then each fresh announcement. */
export function linesFor(announcements: readonly Announcement[], newestFix: number, rules: Numbers): string[] {
  const late = announcements.filter((announcement) => announcement.t < newestFix - lateAfterSeconds);
  const fresh = announcements.slice(late.length).map((announcement) => sentence(announcement, rules));
  return late.length > 0 ? [summary(late), ...fresh] : fresh;
}
