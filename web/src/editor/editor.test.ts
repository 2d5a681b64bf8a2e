import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { chooseLanguage } from '../i18n';
import { reword } from '../i18n/reword';
import { background } from '../engine';
import { changeEnemy, thereAndBack } from './beats';
import { blank } from './draft';
import { addNode, remove, renameNode } from './edits';
import { read, write } from './files';
import { locate } from './places';
import { keyOf, passagesOf } from './sight';
import { strokeFrom, tap } from './tools';

const roundabout = readFileSync(new URL('../delve/roundabout.json', import.meta.url), 'utf8');

const check = async (draft) => background('stealth.check', (await write(draft)).text);
const sightOf = (lines = []) => passagesOf(lines).map(keyOf).sort();

/** Uses a tool at each of the points in turn. */
async function use(draft, held, ...points) {
  let hand = { key: 'red', trail: [], ...held };
  for (const [x, y] of points) {
    const { draft: next = draft, ...rest } = tap(draft, hand, (await write(draft)).passages, { x, y });
    [draft, hand] = [next, { ...hand, ...rest }];
  }
  return draft;
}

/** n1 to n5 in a row, and n6 under the last. */
function corridor() {
  const stroke = strokeFrom(blank, { tool: 'node' }, { x: 0, y: 0 });
  stroke({ x: 4, y: 0 });
  return { ...stroke({ x: 4, y: 1 }), start: 'n1', exit: 'n6' };
}

describe('a file', () => {
  it('comes out as the level that went in', async () => {
    const lessons = await background('stealth.lessons');
    const generated = await background('stealth.generate', { seed: 3 });
    const inPixels = JSON.parse(roundabout, (key, value) => (key === 'x' || key === 'y' ? value * 37 + 500 : value));
    const sightless = { ...lessons[0].level, lines: [] };
    for (const file of [...lessons.map(({ level }) => level), generated, JSON.parse(roundabout), inPixels, sightless]) {
      const text = JSON.stringify(file);
      const [before, after] = [
        (await background('stealth.check', text)).level,
        (await check(await read(text, ''))).level,
      ];
      expect({ ...after, lines: sightOf(after.lines) }).toEqual({ ...before, lines: sightOf(before.lines) });
    }
  });

  it('opens with its faults, each of which has a place on the drawing and can be mended', async () => {
    const file = JSON.parse(roundabout);
    file.edges.push({ from: 'well', to: 'nowhere' });
    file.lines.push(['gate', 'well', 'road']);
    file.enemies[0].kind = 'dragon';
    file.nodes.push({ id: 'well', x: 9, y: 9 });
    const written = await write(await read(JSON.stringify(file), ''));
    const { faults } = await background('stealth.check', written.text);
    expect(new Set(faults.map(({ place }) => place.split('[')[0]))).toEqual(
      new Set(['edges', 'lines', 'enemies', 'nodes']),
    );
    for (const { place } of faults) expect(locate(written, place).point, place).toBeDefined();
    await chooseLanguage('es');
    expect(faults.filter(({ place, message }) => !place.endsWith('kind') && !reword('findings', message))).toEqual([]);
    await chooseLanguage('auto');

    let mended = remove(written.draft, { kind: 'node', index: file.nodes.length - 1 });
    mended = remove(mended, { kind: 'edge', index: file.edges.length - 1 });
    mended = { ...changeEnemy(mended, 0, { kind: 'guard' }), opened: [] };
    expect((await check(mended)).faults).toEqual([]);
  });

  it('is refused, with the cause, if it is no level or is too large', async () => {
    await expect(read('{"nodes": [', '')).rejects.toThrow(/cannot be opened as a level.*line 1/);
    await expect(read('{"type": "FeatureCollection"}', '')).rejects.toThrow(/nodes/);
    await expect(read(JSON.stringify({ ...JSON.parse(roundabout), version: 99 }), '')).rejects.toThrow(/version/);
    const nodes = Array.from({ length: 2501 }, (_, x) => ({ id: `n${x}`, x, y: 0 }));
    await expect(read(JSON.stringify({ nodes, edges: [] }), '')).rejects.toMatchObject({ code: 'too_large' });
  });
});

describe('sight lines', () => {
  it('follow straight runs, and the maker’s changes outlast more drawing', async () => {
    expect((await write(corridor())).lines).toEqual([['n1', 'n2', 'n3', 'n4', 'n5']]);
    const edited = await use(corridor(), { tool: 'sight' }, [0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [4, 1]);
    const grown = addNode(addNode(edited, { x: 5, y: 0 }), { x: 4, y: 2 });
    expect((await write(grown)).lines).toEqual([['n2', 'n3', 'n4', 'n5', 'n6', 'n8']]);
    const { level } = await check(renameNode(grown, 4, 'bend'));
    expect(level.lines).toEqual([['n2', 'n3', 'n4', 'bend', 'n6', 'n8']]);
  });
});

describe('the tools', () => {
  it('make a patrol that walks there and back with no fault', async () => {
    const posted = await use(corridor(), { tool: 'guard' }, [4, 0]);
    const walking = await use(posted, { tool: 'beat' }, [4, 0], [3, 0], [0, 0], [2, 0]);
    expect((await check(walking)).faults[0].message).toMatch(/beat jumps/);
    const beat = thereAndBack(walking, walking.enemies[0].beat);
    expect(beat.map(({ at, facing }) => `${at}>${facing}`).join(' ')).toBe('n5>n4 n4>n3 n3>n2 n3>n4 n4>n5 n5>null');
    expect((await check(changeEnemy(walking, 0, { beat }))).faults).toEqual([]);
  });

  it('leave nothing that names an erased node', async () => {
    const posted = await use(corridor(), { tool: 'guard' }, [2, 0]);
    expect(posted.enemies[0].beat).toEqual([{ at: 'n3', facing: 'n4' }]);
    const bent = await use(posted, { tool: 'sight' }, [3, 0], [4, 0], [4, 1]);
    const erased = await use(bent, { tool: 'erase' }, [3, 0]);
    expect((await write(erased)).text).not.toContain('n4');
    expect((await check(erased)).faults).toEqual([]);
  });

  it('draw freely, joining each node to the last, and put a door on an edge', async () => {
    const ring = await use({ ...blank, grid: false }, { tool: 'node' }, [0, 0], [1.52, 0.4], [0.7, 2], [0.1, 0]);
    expect(ring.nodes.map(({ x, y }) => [x, y])).toEqual([
      [0, 0],
      [1.5, 0.4],
      [0.7, 2],
    ]);
    const locked = await use(ring, { tool: 'door', key: 'blue' }, [0.75, 0.2], [0.7, 2], [0, 0]);
    expect(locked.edges.map(({ door }) => door)).toEqual(['blue', undefined, 'blue']);
  });
});
