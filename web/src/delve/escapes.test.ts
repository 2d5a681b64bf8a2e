import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { api } from '../api/client';

vi.stubGlobal('document', { addEventListener: () => undefined });
const storage = new Map([['comarca.delve-medals', '{"lesson-lookout":["escape","no_alarm","no_takedown"]}']]);
vi.stubGlobal('localStorage', { getItem: (key) => storage.get(key) ?? null, setItem: storage.set.bind(storage) });

test('medals that an earlier version kept for a visitor, with no moves, carry over and gain none', async () => {
  const { me, sessionKnown } = await import('../app/session');
  const { superviseEscapes } = await import('./escapes');
  const { sendRequests } = await import('../offline/requests');
  const post = vi.spyOn(api, 'post').mockResolvedValue({});
  vi.spyOn(api, 'get').mockImplementation(async (path) => (path === '/me' ? me.peek() : { daily: null }));
  superviseEscapes();
  me.value = { id: 1 };
  sessionKnown.value = true;
  await vi.waitFor(() => expect(storage.get('comarca.delve-medals')).toBe('{}'), { timeout: 30_000 });
  await sendRequests();
  await sendRequests();
  expect(new Set(post.mock.calls.map(([path]) => path))).toEqual(new Set(['/delves/lesson-lookout/results']));
  expect(new Set(post.mock.calls.flatMap(([, { medals }]) => medals))).toEqual(
    new Set(['escape', 'no_alarm', 'no_takedown']),
  );
}, 60_000);
