import { addProtocol, type Map as MapLibre, type StyleSpecification } from 'maplibre-gl';
import { Problem } from '../api/client';
import type { BaseMap } from '../api/types';
import type { Theme } from '../app/theme';
import { inks } from './inks';
import { download, keptStyles, keptTiles, parseJson } from './keeping';
import { vectorLayers } from './schemas';
import { streetsLayers, streetsSource } from './streetsStyle';

function plainStyle(theme: Theme): StyleSpecification {
  return {
    version: 8,
    sources: {},
    layers: [{ id: 'land', type: 'background', paint: { 'background-color': inks[theme].land } }],
  };
}

/** Dots on plain paper, which give the eye something to hold on to as the map moves. */
export function addPaperGrain(map: MapLibre, theme: Theme): void {
  const size = 32;
  const pen = Object.assign(document.createElement('canvas'), { width: size, height: size }).getContext('2d');
  if (!pen) return;
  pen.fillStyle = inks[theme].visited;
  pen.arc(size / 2, size / 2, 1.5, 0, 2 * Math.PI);
  pen.fill();
  map.addImage('grain', pen.getImageData(0, 0, size, size), { pixelRatio: 2 });
  map.addLayer({
    id: 'grain',
    type: 'background',
    paint: { 'background-pattern': 'grain', 'background-opacity': 0.25 },
  });
}

interface ArchiveFacts {
  isVector: boolean;
  layers?: string[];
}

async function archiveStyle(path: string, theme: Theme): Promise<StyleSpecification> {
  const { PMTiles, Protocol, TileType } = await import('pmtiles');
  const url = new URL(path.replace(/^\//, ''), document.baseURI).href;
  const protocol = new Protocol({ metadata: true });
  let archive = new PMTiles(url);
  protocol.add(archive);
  /** An archive remembers a failed read for good, so another takes its place. */
  const failed = (error: unknown): never => {
    if ((error as Error).name === 'AbortError') throw error;
    protocol.add((archive = new PMTiles(url)));
    throw new Problem(0, 'offline', String(error));
  };

  addProtocol('pmtiles', async (request, abort) => {
    const read = async (): Promise<unknown> => (await protocol.tilev4(request, abort).catch(failed)).data;
    if (request.type === 'json') return { data: (await keptStyles.freshOrKept(request.url, read)).value as object };
    const bytes = async (): Promise<ArrayBuffer> => Uint8Array.from(((await read()) ?? []) as Uint8Array).buffer;
    return { data: (await keptTiles.freshOrKept(request.url, bytes)).value.slice(0) };
  });
  const readFacts = async (): Promise<ArchiveFacts> => {
    const metadata = (await archive.getMetadata()) as { vector_layers?: { id: string }[] };
    const isVector = (await archive.getHeader()).tileType === TileType.Mvt;
    return { isVector, layers: metadata.vector_layers?.map(({ id }) => id) };
  };
  const { isVector, layers } = (await keptStyles.freshOrKept(url, () => readFacts().catch(failed)))
    .value as ArchiveFacts;

  const source = { url: `pmtiles://${url}` };
  const style = plainStyle(theme);
  if (isVector) {
    style.sources.base = { type: 'vector', ...source };
    style.layers.push(...vectorLayers(inks[theme]).filter((layer) => layers?.includes(layer['source-layer']) ?? true));
  } else {
    style.sources.base = { type: 'raster', tileSize: 256, ...source };
    style.layers.push({ id: 'base', type: 'raster', source: 'base' });
  }
  return style;
}

/** The style's sources bring their own credits. In the dark theme a veil dims it. */
async function hostedStyle(url: string, theme: Theme): Promise<StyleSpecification> {
  const { value } = await keptStyles.freshOrKept(url, () => download(url, AbortSignal.timeout(5000)));
  const style = parseJson(value as ArrayBuffer) as StyleSpecification;
  const opacity = theme === 'dark' ? 0.72 : 0.2;
  style.layers.push({
    id: 'veil',
    type: 'background',
    paint: { 'background-color': inks[theme].land, 'background-opacity': opacity },
  });
  return style;
}

function streetsStyle(theme: Theme): StyleSpecification {
  const style = plainStyle(theme);
  return { ...style, sources: { base: streetsSource() }, layers: [...style.layers, ...streetsLayers('base', theme)] };
}

function giveUpAfter(ms: number): Promise<never> {
  return new Promise((_, fail) => setTimeout(() => fail(new Error('The server did not answer.')), ms));
}

/** Never fails: the game is played on plain paper if the base map cannot be had. */
export async function loadStyle(baseMap: BaseMap, theme: Theme): Promise<StyleSpecification> {
  if (baseMap.kind === 'streets') return streetsStyle(theme);
  try {
    if (baseMap.kind === 'style') return await hostedStyle(baseMap.url, theme);
    if (baseMap.kind === 'pmtiles') return await Promise.race([archiveStyle(baseMap.url, theme), giveUpAfter(8000)]);
  } catch (error) {
    console.warn('The base map could not be loaded.', error);
  }
  return plainStyle(theme);
}
