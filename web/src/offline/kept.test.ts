import 'fake-indexeddb/auto';
import { afterEach, expect, test, vi } from 'vitest';
import { api, Problem } from '../api/client';
import { me } from '../app/session';
import { dropCopies } from './database';
import { onOutcome, postWhenAble, sendRequests, waitingRequests } from './requests';
import { Shelf } from './shelf';

const signIn = (id) => (me.value = { id });
const noSignal = new Problem(0, 'offline', '');

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test('a copy is its player’s alone, and goes when they do', async () => {
  const shelf = new Shelf('a', 5);
  for (const player of [1, 2, 3]) {
    signIn(player);
    expect(await shelf.get('x')).toBeUndefined();
    await shelf.put('x', player);
  }
  await dropCopies({ except: 2 });
  const left = [];
  for (const player of [1, 2, 3]) {
    signIn(player);
    left.push((await shelf.get('x'))?.value);
  }
  expect(left).toEqual([undefined, 2, undefined]);
});

test('a full shelf drops its oldest copy', async () => {
  signIn(1);
  vi.useFakeTimers({ toFake: ['Date'] });
  const shelf = new Shelf('b', 2);
  for (const name of ['z', 'y', 'x']) {
    await shelf.put(name, name);
    vi.advanceTimersByTime(1000);
  }
  expect(await shelf.get('z')).toBeUndefined();
  expect((await shelf.get('y')).value).toBe('y');
});

test('the copy stands in for a server that is away or hangs, but not for one that refuses', async () => {
  signIn(1);
  const shelf = new Shelf('c', 2);
  await expect(shelf.freshOrKept('x', () => Promise.reject(noSignal))).rejects.toBe(noSignal);
  await shelf.put('x', 7);
  expect(await shelf.freshOrKept('x', () => Promise.reject(noSignal))).toMatchObject({ value: 7, old: true });
  const refusal = new Problem(403, 'forbidden', '');
  await expect(shelf.freshOrKept('x', () => Promise.reject(refusal))).rejects.toBe(refusal);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const hanging = shelf.freshOrKept('x', () => new Promise(() => undefined));
  vi.runAllTimers();
  expect(await hanging).toMatchObject({ value: 7, old: true });
});

test('requests wait for their own player and a signal, and a refused one holds up no other', async () => {
  const post = vi.spyOn(api, 'post').mockRejectedValue(noSignal);
  vi.spyOn(api, 'get').mockImplementation(async () => me.peek());
  signIn(1);
  await postWhenAble('/bad', 1);
  await postWhenAble('/good', 2);
  await sendRequests();
  expect(waitingRequests.value).toHaveLength(2);

  const outcomes = [];
  onOutcome(({ path, answer, refusal }) => outcomes.push([path, answer ?? refusal.code]));
  post.mockImplementation((path) =>
    path === '/bad' ? Promise.reject(new Problem(422, 'invalid', '')) : Promise.resolve('fine'),
  );
  signIn(2);
  await sendRequests();
  expect(outcomes).toEqual([]);
  signIn(1);
  await sendRequests();
  expect(outcomes).toEqual([
    ['/bad', 'invalid'],
    ['/good', 'fine'],
  ]);
  expect(waitingRequests.value).toEqual([]);
});

test('a request that the server took for a visitor’s, since the session had ended, stays', async () => {
  vi.spyOn(api, 'post').mockResolvedValue('not recorded');
  const askWho = vi.spyOn(api, 'get').mockRejectedValue(new Problem(401, 'unauthenticated', ''));
  signIn(4);
  await postWhenAble('/escape', 1);
  await sendRequests();
  expect(waitingRequests.value).toHaveLength(1);

  askWho.mockResolvedValue({ id: 5 });
  await sendRequests();
  expect(waitingRequests.value).toHaveLength(1);

  askWho.mockResolvedValue({ id: 4 });
  await sendRequests();
  expect(waitingRequests.value).toEqual([]);
});
