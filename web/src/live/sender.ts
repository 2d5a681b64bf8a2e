import { api, isPassing, Problem } from '../api/client';
import type { Fix, Live } from '../api/types';
import { me, refreshServer, refreshSession, serverNow } from '../app/session';
import { stored } from '../app/stored';
import { Outbox, type Batch } from './outbox';
import { deviceName, sending, setAside, unsent } from './state';
import { heardUntil } from './voice';

const retrySeconds = 5;
const overQuotaSeconds = 600;
const mostFixes = 1000;
const fewestFixes = 20;

/** Why the server last refused fixes for good. */
export const lastRefusal = stored<Pick<Problem, 'status' | 'code' | 'message'> | null>('walk.refusal', null);

export interface SenderEvents {
  onAnswer: (live: Live, batch: { stopped: boolean; more: boolean }) => Promise<void>;
  /** These fixes will not count. */
  onRefused: (fixes: readonly Fix[]) => Promise<void>;
}

/** Empties an outbox into the server, in order. Sending a fix twice is harmless, so a passing failure is tried again. */
export class Sender {
  private busy = false;
  private wanted = false;
  /** Set while the day's quota is used up, so that each new fix does not send the whole outbox in vain. */
  private paused = false;
  private retry?: ReturnType<typeof setTimeout>;
  /** It shrinks for a proxy that takes only small requests. */
  private limit = mostFixes;

  constructor(
    private readonly player: number,
    private readonly outbox: Outbox,
    private readonly events: SenderEvents,
  ) {}

  async flush(): Promise<void> {
    this.wanted = true;
    if (this.busy || this.paused) return;
    this.busy = true;
    clearTimeout(this.retry);
    try {
      while (this.wanted && me.peek()?.id === this.player) {
        this.wanted = false;
        await this.sendOldest();
        unsent.value = await this.outbox.size();
        this.wanted ||= unsent.peek() !== 0;
      }
    } catch (error) {
      await this.tryLater(error);
    }
    this.busy = false;
  }

  private async tryLater(error: unknown): Promise<void> {
    const problem = error instanceof Problem ? error : undefined;
    this.paused = problem?.code === 'quota';
    if (this.paused) sending.value = 'quota';
    else if (problem?.code === 'suspended') await refreshSession();
    else sending.value = problem ? 'offline' : 'storage';
    const again = (): void => {
      this.paused = false;
      void this.flush();
    };
    this.retry = setTimeout(again, (this.paused ? overQuotaSeconds : retrySeconds) * 1000);
  }

  private async sendOldest(): Promise<void> {
    const batch = await this.outbox.peek(this.limit);
    const { keys, fixes, stop } = batch;
    if (keys.length === 0) {
      // Another tab has sent it all.
      if (sending.peek() === 'offline' && navigator.onLine) sending.value = 'fine';
      return;
    }
    const body = { fixes, stop, will_stop: true, source: deviceName.peek(), since: heardUntil() };
    let live: Live;
    try {
      live = await api.post<Live>('/fixes', body, AbortSignal.timeout(10_000 + 30 * fixes.length));
    } catch (error) {
      if (!(error instanceof Problem) || isPassing(error)) throw error;
      return this.refused(batch, error);
    }
    await this.outbox.remove(keys);
    // A stop by itself says nothing of the clock.
    if (fixes.length > 0 || sending.peek() !== 'clock') sending.value = 'fine';
    await this.events.onAnswer(live, { stopped: stop, more: keys.length === this.limit });
  }

  /** What is refused for good leaves the outbox, so that it holds up nothing behind it. */
  private async refused({ keys, fixes }: Batch, { status, code, message }: Problem): Promise<void> {
    if (code === 'too_large' && fixes.length > fewestFixes) {
      this.limit = Math.ceil(fixes.length / 2);
      return;
    }
    if (code === 'future') {
      await refreshServer();
      const ahead = fixes.filter(({ t }) => t > serverNow() + 60);
      if (ahead.length > 0) {
        await this.outbox.remove(ahead.flatMap((fix) => keys[fixes.indexOf(fix)] ?? []));
        sending.value = 'clock';
        return this.events.onRefused(ahead);
      }
    }
    const aside = Outbox.asideFor(this.player);
    await aside.add(...fixes);
    // A stop that came with them is tried by itself.
    await this.outbox.remove(fixes.length > 0 ? keys.slice(0, fixes.length) : keys);
    setAside.value = await aside.size();
    lastRefusal.value = { status, code, message };
    sending.value = 'refused';
    await this.events.onRefused(fixes);
  }
}
