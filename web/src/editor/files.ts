import type { Level, LevelNode } from 'comarca';
import { Problem } from '../api/client';
import { distance } from '../delve/board/points';
import { fitsPages, tooLarge } from '../delve/level-files';
import { engine } from '../engine';
import { maker as making } from '../i18n/texts';
import { blank, nodesById, type Draft, type Enemy, type Passage } from './draft';
import { linesOf, passagesIn, passagesOf, without } from './sight';

// Between a draft and a level file. The engine is asked on this thread, so that drawing never waits for the solver.

async function proposedFor({ nodes, edges }: Draft): Promise<Passage[]> {
  return passagesOf(await (await engine()).stealth.sightLines({ nodes, edges }));
}

function scaled(nodes: readonly LevelNode[], by: number): LevelNode[] {
  return nodes.map((node) => ({ ...node, x: node.x * by, y: node.y * by }));
}

/** One node, edge, line or enemy to a line of text. */
function textOf(level: Level): string {
  const members = Object.entries(level).flatMap(([key, value]: [string, unknown]) => {
    if (value === undefined) return [];
    const items = Array.isArray(value) ? value.map((item) => `    ${JSON.stringify(item)}`) : [];
    return `  "${key}": ${items.length > 0 ? `[\n${items.join(',\n')}\n  ]` : JSON.stringify(value)}`;
  });
  return `{\n${members.join(',\n')}\n}\n`;
}

export interface Written {
  draft: Draft;
  passages: Passage[];
  lines: string[][];
  text: string;
}

export async function write(draft: Draft): Promise<Written> {
  const passages = passagesIn(draft, await proposedFor(draft));
  const lines = linesOf(passages);
  const { name, edges, enemies, start, exit, options, tiles } = draft;
  const nodes = scaled(draft.nodes, draft.scale);
  return { draft, passages, lines, text: textOf({ name, nodes, edges, lines, enemies, start, exit, options, tiles }) };
}

type Fields = Partial<Record<string, unknown>>;

const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value !== null ? value : {});
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const nameOf = (value: unknown): string => (typeof value === 'string' || typeof value === 'number' ? `${value}` : '');
const numberOf = (value: unknown): number | undefined => (Number.isFinite(value) ? Number(value) : undefined);

function nodeOf(value: unknown, index: number): LevelNode {
  const { id, x, y, tags, key, stone, tile } = fieldsOf(value);
  const known = listOf(tags).filter((tag) => tag === 'hide' || tag === 'blocker');
  return {
    id: nameOf(id),
    x: numberOf(x) ?? (index % 10) * 2,
    y: numberOf(y) ?? Math.floor(index / 10) * 2,
    tags: known.length > 0 ? known : undefined,
    key: nameOf(key) || undefined,
    stone: stone === true || undefined,
    tile: numberOf(tile),
  };
}

function enemyOf(value: unknown): Enemy & { name?: string } {
  const { name, kind, beat } = fieldsOf(value);
  const poses = listOf(beat).map(fieldsOf);
  return {
    name: nameOf(name) || undefined,
    // A kind that the engine does not know is kept, and shows as a fault.
    kind: nameOf(kind) as Enemy['kind'],
    beat: poses.map(({ at, facing }) => ({ at: nameOf(at), facing: nameOf(facing) || null })),
  };
}

function optionsOf(value: unknown): Level['options'] {
  const { wait, throw_range, noise_radius, distraction_turns, alarm_turns } = fieldsOf(value);
  return {
    wait: typeof wait === 'boolean' ? wait : undefined,
    throw_range: numberOf(throw_range),
    noise_radius: numberOf(noise_radius),
    distraction_turns: numberOf(distraction_turns),
    alarm_turns: numberOf(alarm_turns),
  };
}

/** As much of a level as the file holds, faults and all, so that they can be mended here. */
function levelOf(file: Fields): Required<Pick<Level, 'lines'>> & Level {
  const edges = listOf(file.edges).map(fieldsOf);
  const tiles = listOf(file.tiles).map(fieldsOf);
  return {
    name: nameOf(file.name) || undefined,
    nodes: listOf(file.nodes).map(nodeOf),
    edges: edges.map(({ from, to, door }) => ({ from: nameOf(from), to: nameOf(to), door: nameOf(door) || undefined })),
    lines: listOf(file.lines).map((line) => listOf(line).map(nameOf)),
    enemies: listOf(file.enemies).map(enemyOf),
    start: nameOf(file.start),
    exit: nameOf(file.exit),
    options: file.options ? optionsOf(file.options) : undefined,
    tiles: tiles.length > 0 ? tiles.map(({ kind, role }) => ({ kind: nameOf(kind), role: nameOf(role) })) : undefined,
  };
}

/** A drawing in pixels or in degrees is brought to a size at which its nodes can be tapped. A power of two is exact. */
function scaleOf(level: Level): number {
  const nodes = nodesById(level);
  const lengths = level.edges.map((edge) => {
    const [from, to] = [nodes.get(edge.from), nodes.get(edge.to)];
    return from && to ? distance(from, to) : 0;
  });
  const sorted = lengths.filter((length) => length > 0 && length < Infinity).sort((a, b) => a - b);
  const usual = sorted[sorted.length >> 1] ?? 1;
  return usual >= 1 && usual < 4 ? 1 : 2 ** Math.floor(Math.log2(usual));
}

function parsed(text: string): Fields {
  try {
    return fieldsOf(JSON.parse(text));
  } catch {
    return {};
  }
}

/** The draft has exactly the file's sight lines, whatever would be proposed for it. */
export async function read(text: string, fileName: string): Promise<Draft> {
  const { level: sound, faults } = await (await engine()).stealth.check(text);
  // The engine's reading has places for nodes that had none, but leaves out names.
  const own = parsed(text);
  const file: Fields = sound ? { ...sound, name: own.name, enemies: own.enemies ?? sound.enemies } : own;
  const unreadable = faults.find(({ place }) => place === 'version') ?? (Array.isArray(file.nodes) ? null : faults[0]);
  if (unreadable) {
    const cause = [unreadable.place, unreadable.message].filter(Boolean).join(': ');
    throw new Problem(422, 'no_level', `${making.noLevel} (${cause})`);
  }

  const { lines, ...level } = levelOf(file);
  if (!fitsPages(level)) throw tooLarge();
  const scale = scaleOf(level);
  const nodes = scaled(level.nodes, 1 / scale);
  const grid = nodes.every(({ x, y }) => Number.isInteger(x) && Number.isInteger(y));
  const draft = { ...blank, ...level, nodes, fileName, grid, scale };
  const [given, proposed] = [passagesOf(lines), await proposedFor(draft)];
  // A proposed passage that shares an edge with a given one would make way for it, so then both count as given.
  const kept = passagesIn({ ...draft, opened: without(given, proposed), closed: without(proposed, given) }, proposed);
  const opened = [...without(given, proposed), ...without(given, kept)];
  return { ...draft, opened, closed: without(proposed, given) };
}
