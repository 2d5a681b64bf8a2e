import { signal } from '@preact/signals';

/** A refusal by the server (RFC 9457), or with status 0 and code `offline`, no answer at all. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    /** The whole answer, for routes that add members of their own. */
    readonly body: Readonly<Record<string, unknown>> = {},
  ) {
    super(detail);
  }
}

/** Whether the same request may yet succeed: the server was away, busy, or waits for a session. */
export function isPassing(error: unknown): boolean {
  if (!(error instanceof Problem)) return false;
  // An answer with no code comes from a proxy or a captive portal, not from the server.
  const codes = ['csrf', 'suspended', 'unknown'];
  return error.status >= 500 || [0, 401, 408, 429].includes(error.status) || codes.includes(error.code);
}

/** The browser session's CSRF token. It becomes null when the server says that the session is over. */
export const csrfToken = signal<string | null>('');

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** The full address of an API path such as `/me`. */
export function apiUrl(path: string): string {
  return `${new URL('api/v1', document.baseURI).href}${path}`;
}

async function problemOf(response: Response): Promise<Problem> {
  const body = ((await response.json().catch(() => null)) ?? {}) as Record<string, unknown>;
  // A proxy in front of the server answers with a page of its own.
  const fallback = response.status === 413 ? 'too_large' : response.status >= 500 ? 'unavailable' : 'unknown';
  const code = typeof body.code === 'string' ? body.code : fallback;
  const detail = typeof body.detail === 'string' ? body.detail : `HTTP ${response.status}`;
  return new Problem(response.status, code, detail, body);
}

async function sendOnce(method: Method, path: string, body?: unknown, signal?: AbortSignal): Promise<Response> {
  const headers = new Headers();
  const token = csrfToken.peek();
  if (method !== 'GET' && token) headers.set('X-CSRF-Token', token);
  const raw = body === undefined || body instanceof Blob;
  if (!raw) headers.set('Content-Type', 'application/json');

  let response: Response;
  try {
    response = await fetch(apiUrl(path), { method, headers, body: raw ? body : JSON.stringify(body), signal });
  } catch {
    throw new Problem(0, 'offline', 'The server did not answer.');
  }
  if (response.ok) return response;
  const problem = await problemOf(response);
  if (problem.code === 'unauthenticated') csrfToken.value = null;
  throw problem;
}

let renewToken = (): Promise<boolean> => Promise.resolve(false);

/** Sets how a refused CSRF token is replaced. `renew` says whether the request may then be sent again. */
export function renewTokenWith(renew: () => Promise<boolean>): void {
  renewToken = renew;
}

/** Sends a Blob as it is and any other body as JSON. Throws a Problem unless the answer is a success. */
export async function request(method: Method, path: string, body?: unknown, signal?: AbortSignal): Promise<Response> {
  try {
    return await sendOnce(method, path, body, signal);
  } catch (error) {
    // A page that was opened with no signal has no token yet. The refused request has changed nothing.
    const lacksToken = error instanceof Problem && error.code === 'csrf';
    if (lacksToken && (await renewToken())) return sendOnce(method, path, body, signal);
    throw error;
  }
}

async function json<T>(method: Method, path: string, body?: unknown, signal?: AbortSignal): Promise<T> {
  const response = await request(method, path, body, signal);
  if (response.status === 204) return undefined as T;
  return response.json().catch(() => {
    throw new Problem(0, 'offline', 'The answer was cut off.');
  }) as Promise<T>;
}

export const api = {
  get: <T>(path: string, signal?: AbortSignal): Promise<T> => json('GET', path, undefined, signal),
  post: <T = void>(path: string, body?: unknown, signal?: AbortSignal): Promise<T> => json('POST', path, body, signal),
  put: <T = void>(path: string, body: unknown): Promise<T> => json('PUT', path, body),
  patch: <T = void>(path: string, body: unknown): Promise<T> => json('PATCH', path, body),
  delete: (path: string, body?: unknown): Promise<void> => json('DELETE', path, body),
};
