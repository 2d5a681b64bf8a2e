import type { Flat } from '../delve/board/points';
import { delve as playing, editor as t } from '../i18n/texts';
import { enemyOn, neighboursOf, nodeNear, type Draft } from './draft';

/** What is at a point, for a screen reader. */
export function describe(draft: Draft, point: Flat): string {
  const place = `${point.x}, ${point.y}`;
  const node = draft.nodes[nodeNear(draft, point, 0.5)];
  if (!node) return `${place}: ${t.nothing}`;
  const enemy = enemyOn(draft, node.id);
  const neighbours = neighboursOf(draft, node.id).map(({ id }) => id);
  const parts = [
    t.nodeTitle(node.id),
    node.id === draft.start && t.tools.start,
    node.id === draft.exit && t.tools.exit,
    ...(node.tags ?? []).map((tag) => t.things[tag]),
    node.stone && t.things.stone,
    node.key && playing.key(node.key),
    enemy >= 0 && t.enemyTitle(enemy + 1),
    neighbours.length > 0 && t.joinedTo(neighbours.join(', ')),
  ];
  return `${place}: ${parts.filter(Boolean).join('; ')}`;
}
