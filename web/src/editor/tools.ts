import type { LevelNode } from 'comarca';
import { distance, mix, type Flat } from '../delve/board/points';
import { addEnemy, changeEnemy, turned, withStep } from './beats';
import { edgeBetween, edgeNear, enemyOn, nodeNear, type Draft, type Passage, type Selection } from './draft';
import { addNode, changeNode, join, moveNode, remove, setDoor, toggleTag } from './edits';
import { closePassages, keyOf, openPassage } from './sight';

/** Each tool with its key, in the order of the toolbar. */
export const toolKeys = {
  select: 'v',
  node: 'n',
  edge: 'e',
  erase: 'r',
  start: 's',
  exit: 'x',
  sight: 'i',
  door: 'd',
  key: 'k',
  blocker: 'b',
  hide: 'h',
  stone: 'o',
  guard: 'g',
  lookout: 'l',
  beat: 't',
} as const;

export type Tool = keyof typeof toolKeys;

/** What the maker holds, which is no part of the level. */
export interface Hand {
  tool: Tool;
  /** The name for new keys and doors. */
  key: string;
  /** The nodes tapped so far, for a tool that takes several. */
  trail: readonly string[];
  selection?: Selection;
  /** Why the last tap did nothing. */
  miss?: 'node' | 'neighbour' | 'enemy';
}

export type Result = { draft?: Draft } & Partial<Hand>;

interface Tap {
  draft: Draft;
  hand: Hand;
  passages: readonly Passage[];
  node: LevelNode;
  index: number;
}

const reach = { nodeBeforeEdge: 0.3, edge: 0.25, node: 0.65 };

function edgeAt(draft: Draft, point: Flat): number {
  return nodeNear(draft, point, reach.nodeBeforeEdge) < 0 ? edgeNear(draft, point, reach.edge) : -1;
}

/** The topmost thing at a point. */
function thingAt(draft: Draft, point: Flat): Selection | undefined {
  const edge = edgeAt(draft, point);
  if (edge >= 0) return { kind: 'edge', index: edge };
  const index = nodeNear(draft, point, reach.node);
  const node = draft.nodes[index];
  if (!node) return undefined;
  const enemy = enemyOn(draft, node.id);
  return enemy >= 0 ? { kind: 'enemy', index: enemy } : { kind: 'node', index };
}

/** A second tap on an enemy picks the node under it. */
function select(draft: Draft, { selection }: Hand, point: Flat): Result {
  const thing = thingAt(draft, point);
  const again = thing?.kind === 'enemy' && selection?.kind === 'enemy' && selection.index === thing.index;
  return { selection: again ? { kind: 'node', index: nodeNear(draft, point, reach.node) } : thing };
}

/** Off the grid, each node is joined to the one that was tapped before it. */
function drawNode(draft: Draft, { trail: [last] }: Hand, point: Flat): Result {
  const drawn = addNode(draft, point);
  const id = drawn.nodes[nodeNear(drawn, point, 1)]?.id;
  if (draft.grid || id === undefined || id === last) return { draft: drawn, trail: [] };
  return { draft: last === undefined ? drawn : join(drawn, last, id), trail: [id] };
}

function toggleEdge({ draft, hand, node }: Tap): Result {
  const [last] = hand.trail;
  if (last === undefined) return { trail: [node.id] };
  if (last === node.id) return { trail: [] };
  const index = edgeBetween(draft, last, node.id);
  const changed = index < 0 ? join(draft, last, node.id) : remove(draft, { kind: 'edge', index });
  return { draft: changed, trail: [], selection: undefined };
}

function toggleDoor(draft: Draft, { key }: Hand, index: number): Result {
  const door = draft.edges[index]?.door === key ? undefined : key;
  return { draft: setDoor(draft, index, door), trail: [] };
}

function doorByItsEnds({ draft, hand, node }: Tap): Result {
  const [last] = hand.trail;
  const index = last === undefined ? -1 : edgeBetween(draft, last, node.id);
  return index < 0 ? { trail: last === node.id ? [] : [node.id] } : toggleDoor(draft, hand, index);
}

function togglePassage({ draft, hand: { trail }, passages, node: { id } }: Tap): Result {
  const [from, via] = trail;
  const last = via ?? from;
  if (trail.includes(id)) return { trail: [] };
  if (last === undefined || edgeBetween(draft, last, id) < 0) return { trail: [id] };
  if (from === undefined || via === undefined) return { trail: [last, id] };
  const passage = [from, via, id] as const;
  const isOpen = passages.some((other) => keyOf(other) === keyOf(passage));
  return { draft: isOpen ? closePassages(draft, [passage]) : openPassage(draft, passage), trail: [] };
}

/** A tap on an enemy of the same kind turns it. */
function placeEnemy({ draft, node }: Tap, kind: 'guard' | 'lookout'): Result {
  const index = enemyOn(draft, node.id);
  const enemy = draft.enemies[index];
  if (!enemy)
    return { draft: addEnemy(draft, kind, node.id), selection: { kind: 'enemy', index: draft.enemies.length } };
  const beat = enemy.beat.map((pose, place) => (place === 0 && enemy.kind === kind ? turned(draft, pose) : pose));
  return { draft: changeEnemy(draft, index, { kind, beat }), selection: { kind: 'enemy', index } };
}

function extendBeat({ draft, hand: { selection }, node }: Tap): Result {
  const enemy = selection?.kind === 'enemy' ? draft.enemies[selection.index] : undefined;
  const last = enemy?.beat.at(-1);
  if (selection && enemy && (!last || last.at === node.id || edgeBetween(draft, last.at, node.id) >= 0)) {
    const beat = last?.at === node.id ? [...enemy.beat, turned(draft, last)] : withStep(draft, enemy.beat, node.id);
    return { draft: changeEnemy(draft, selection.index, { beat }) };
  }
  const index = enemyOn(draft, node.id);
  return index >= 0 ? { selection: { kind: 'enemy', index } } : { miss: enemy ? 'neighbour' : 'enemy' };
}

const nodeTools: Record<Exclude<Tool, 'select' | 'node' | 'erase'>, (tap: Tap) => Result> = {
  edge: toggleEdge,
  door: doorByItsEnds,
  sight: togglePassage,
  beat: extendBeat,
  guard: (tap) => placeEnemy(tap, 'guard'),
  lookout: (tap) => placeEnemy(tap, 'lookout'),
  start: ({ draft, node }) => ({ draft: { ...draft, start: node.id } }),
  exit: ({ draft, node }) => ({ draft: { ...draft, exit: node.id } }),
  blocker: ({ draft, index }) => ({ draft: toggleTag(draft, index, 'blocker') }),
  hide: ({ draft, index }) => ({ draft: toggleTag(draft, index, 'hide') }),
  stone: ({ draft, index, node }) => ({ draft: changeNode(draft, index, { stone: !node.stone || undefined }) }),
  key: ({ draft, index, node, hand: { key } }) => ({
    draft: changeNode(draft, index, { key: node.key === key ? undefined : key }),
  }),
};

/** A tap, a click, or Enter at the keyboard's cursor. */
export function tap(draft: Draft, hand: Hand, passages: readonly Passage[], point: Flat): Result {
  if (hand.tool === 'select') return select(draft, hand, point);
  if (hand.tool === 'node') return drawNode(draft, hand, point);
  if (hand.tool === 'erase') {
    const thing = thingAt(draft, point);
    return thing ? { draft: remove(draft, thing), selection: undefined } : {};
  }
  const edge = hand.tool === 'door' ? edgeAt(draft, point) : -1;
  if (edge >= 0) return toggleDoor(draft, hand, edge);
  const index = nodeNear(draft, point, reach.node);
  const node = draft.nodes[index];
  return node ? nodeTools[hand.tool]({ draft, hand, passages, node, index }) : { miss: 'node', trail: [] };
}

/** Points from one to the other, close enough together that a fast stroke skips no square and cuts no corner. */
function along(from: Flat, to: Flat): Flat[] {
  const steps = Math.ceil(distance(from, to) * 4);
  const points = [from];
  for (let step = 1; step <= steps; step++) {
    const next = { x: mix(from.x, to.x, step / steps), y: mix(from.y, to.y, step / steps) };
    points.push({ x: next.x, y: points.at(-1)?.y ?? next.y }, next);
  }
  return points;
}

/** Gives the draft as a drag has left it so far. */
export type Stroke = (to: Flat) => Draft;

function painting(first: Draft, from: Flat, paint: (draft: Draft, point: Flat) => Draft): Stroke {
  let [draft, last] = [first, from];
  return (to) => {
    for (const point of along(last, to)) draft = paint(draft, point);
    last = to;
    return draft;
  };
}

/** Calls `step` for each node that the stroke comes to, with the one that it left. */
function nodeToNode(draft: Draft, start: LevelNode, step: (draft: Draft, from: string, to: string) => Draft): Stroke {
  let last = start.id;
  return painting(draft, start, (now, point) => {
    const [from, to] = [last, now.nodes[nodeNear(now, point, reach.nodeBeforeEdge + 0.1)]?.id ?? last];
    last = to;
    return from === to ? now : step(now, from, to);
  });
}

/** What a drag from this point does. Nothing where it should pan the view. */
export function strokeFrom(draft: Draft, { tool }: Hand, from: Flat): Stroke | undefined {
  const index = nodeNear(draft, from, 0.5);
  const node = draft.nodes[index];
  if (tool === 'node' && draft.grid) return painting(draft, from, addNode);
  if (!node) return undefined;
  if (tool === 'edge') return nodeToNode(draft, node, join);
  if (tool === 'erase') {
    return painting(draft, node, (now, point) => {
      const hit = nodeNear(now, point, 0.45);
      return hit < 0 ? now : remove(now, { kind: 'node', index: hit });
    });
  }
  if (tool !== 'select' && tool !== 'node') return undefined;
  let moved = draft;
  return (to) => (moved = moveNode(moved, index, to));
}
