import { signal } from '@preact/signals';

export interface Address {
  path: string;
  query: URLSearchParams;
}

export type Params = Readonly<Record<string, string>>;

/** What a page is given: the parameters of its path, and the query. */
export interface PageProps {
  params: Params;
  query: URLSearchParams;
}

export function parseHash(hash: string): Address {
  const [path = '', ...query] = hash.replace(/^#/, '').split('?');
  return { path: `/${path.split('/').filter(Boolean).join('/')}`, query: new URLSearchParams(query.join('?')) };
}

export const address = signal<Address>(parseHash(''));

export function followAddress(): void {
  const follow = (): void => {
    address.value = parseHash(location.hash);
  };
  addEventListener('hashchange', follow);
  follow();
}

/** Goes to a path such as `/walks`. With `replace`, Back does not return to the present one. */
export function navigate(path: string, { replace = false } = {}): void {
  if (replace) location.replace(`#${path}`);
  else location.hash = path;
}

/** The full link to a page, for sharing. */
export function linkTo(path: string): string {
  return new URL(`#${path}`, document.baseURI).href;
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** Matches `/join/abc` to `/join/:token`. A last parameter may be optional, as in `/walks/:start?`. */
export function matchPath(pattern: string, path: string): Params | null {
  const wanted = pattern.split('/').filter(Boolean);
  const given = path.split('/').filter(Boolean);
  if (given.length > wanted.length) return null;
  const params: Record<string, string> = {};
  for (const [index, part] of wanted.entries()) {
    const segment = given[index];
    if (segment === undefined) return part.endsWith('?') ? params : null;
    if (part.startsWith(':')) params[part.slice(1).replace('?', '')] = decode(segment);
    else if (part !== segment) return null;
  }
  return params;
}
