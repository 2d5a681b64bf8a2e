import type { Rules } from '../../api/types';
import { duration, list, number, percent } from '../../i18n/format';
import { count } from './plurals';

const hour = (value: number): string => `${String(value).padStart(2, '0')}:00`;

/** Each section is its title and then its paragraphs. */
export const help = {
  title: 'How to play',
  lead: 'The world is tiled with hexagons. Walk them to make them yours. The numbers here are this server’s.',
  sections: (r: Rules, days: number) => ({
    capture: [
      'Capture',
      `Walk ${r.capture_m} m inside one hex and it gains ${number(r.capture_points)} for you. Then move on: you must capture ${r.captures_between} others before the same one counts again.`,
      `You have ${r.max_daily_captures} captures a day. The day turns at ${hour(r.day_starts_hour)}.`,
    ],
    snowball: [
      'Snowball',
      `Each new hex that you capture adds ${number(r.snowball_points)} to every hex that you captured earlier in the same walk. One long walk beats several short ones.`,
    ],
    attack: [
      'Attack',
      `Capturing a rival’s hex takes ${number(r.attack_points)} off its score. Once it is empty, your next capture makes it yours.`,
    ],
    allies: [
      r.companions ? 'Teams and companions' : 'Teams',
      `Allies never attack each other. Capturing an ally’s hex is an assist: it gains ${number(r.capture_points)} for them, and still feeds your snowball. If you are in a team, its members are always your allies.`,
      ...(r.companions
        ? [
            'So is anyone who walks with you, and captures at least half of your hexes within 5 minutes of you. Each free hex then goes to whichever of you owns fewest. Send your walks before the same scoring: one that comes later gets no share.',
            'You see each other’s names only if you each kept the other company. Under Account you can choose never to be a companion.',
          ]
        : []),
    ],
    influence: [
      'Base and influence',
      `Your best hex after your first walk becomes your base${r.base_move_days ? `, which you may move once in ${count(r.base_move_days, { one: 'day', other: 'days' })}` : ''}. It can reach ${r.base_cap} points; other hexes stop at ${r.score_cap}.`,
      `On each day that you walk, a wave runs outward from the base, ring by ring. A hex of yours with ${r.transmit_from} or more feeds its weaker neighbours in the next ring: ${number(r.influence_recent)} if you have just walked there, ${number(r.influence_other)} if not. From ${r.spread_from} it also spreads onto free land that someone has visited.`,
      'Tap any hex on the map to see whether the wave reaches it, and why.',
    ],
    decay: [
      'Decay',
      `After a day with no walk, each of your hexes may lose ${number(r.decay_loss)}. The chance is ${percent(r.decay_chance)} at the base, and grows by ${percent(r.decay_chance_per_ring)} a ring up to ${percent(r.decay_chance_max)}. No hex decays below ${number(r.decay_floor)}: only a rival can take it.`,
      ...(r.give_back_days ? ['If a walk of that day arrives late, you get those points back.'] : []),
    ],
    scoring: [
      'Scoring',
      `Walks are scored at ${list(r.slot_hours.map(hour))}, by the sun at your base. The map shows the next time on your own clock. Until then, all that you see of a walk is a forecast.`,
    ],
    seasons: [
      'Seasons',
      'If the club plays in seasons, each one’s map and tables are kept when it ends, and the next starts with an empty map. Your team, walks, career totals and medals carry on. A walk that arrives after its season has ended counts for career totals only.',
    ],
    fair: [
      'On foot',
      `${r.allow_cycling ? 'Walk, run or cycle gently' : 'Walk or run'}. Keeping above ${r.max_speed_kmh} km/h, or riding in a vehicle, interrupts the walk for ${count(r.wait_minutes, { one: 'minute', other: 'minutes' })}. A pause of ${duration(r.idle_minutes * 60)} ends it.`,
      ...(r.rest_m
        ? [
            `Rest as you like: a phone that lies still earns nothing. After 15 minutes within ${r.rest_m} m of one spot, steps stop counting until you move on.`,
          ]
        : []),
      `Record with this app, a tracker app or a watch. Files count for ${days} days, and the same walk from two devices counts once.`,
    ],
    privacy: [
      'What others see',
      `Hexes and scores, with anything from ${r.score_cap} up shown as “${r.score_cap}+”. Never your routes, position, times or base. A strong territory still shows your neighbourhood.`,
    ],
  }),
};
