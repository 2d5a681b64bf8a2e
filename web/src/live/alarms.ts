import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { rules } from '../app/session';
import { live as t } from '../i18n/texts';
import { gps, position, recording, sending, walking } from './state';
import { noteTrouble, say } from './voice';

export type Trouble = keyof typeof t.ends;

/** How many seconds a trouble must last to be worth a line. A first position takes a while, and accuracy flickers. */
const settlesAfter: Partial<Record<Trouble, number>> = { searching: 20, inaccurate: 2, offline: 2 };
/** At the edge of coverage the same trouble comes and goes all the time. */
const returnsAfterSeconds = 30;

/** For each topic: its trouble, null if there is none, or undefined while this page cannot tell. */
const topics: Record<string, () => Trouble | null | undefined> = {
  position() {
    if (gps.value !== 'fine') return gps.value;
    return (position.value?.accuracy ?? 0) > rules().max_accuracy_m ? 'inaccurate' : null;
  },
  sending: () => (sending.value === 'fine' ? null : (sending.value ?? undefined)),
  pace() {
    const state = recording.value?.live?.state;
    if (state === 'interrupted') return state;
    return state === 'walking' ? null : undefined;
  },
};

/** The troubles that have been announced and still last, by topic. */
export const alarms = signal<Readonly<Record<string, Trouble | null>>>({});

function sound(topic: string, now: ReadonlySignal<Trouble | null | undefined>): void {
  const endedAt = new Map<Trouble, number>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  const tell = async (trouble: Trouble | null): Promise<void> => {
    // A tab in the background gets no positions, while the one in front does.
    if (trouble === 'searching' && Date.now() / 1000 - (recording.peek()?.touched ?? 0) < 15) return;
    alarms.value = { ...alarms.peek(), [topic]: trouble };
    const before = (await noteTrouble(topic, trouble)) as Trouble | null;
    if (before === trouble || !walking.peek()) return;
    if (before) endedAt.set(before, performance.now());
    // The engine announces an interruption itself, with its reason.
    if (trouble && trouble !== 'interrupted') say(t.starts[trouble]);
    else if (before && !trouble) say(t.ends[before]);
  };

  now.subscribe((trouble) => {
    clearTimeout(timer);
    if (trouble === undefined) alarms.value = { ...alarms.peek(), [topic]: null };
    else if (trouble === null || !settlesAfter[trouble]) void tell(trouble);
    else {
      const isBack = performance.now() - (endedAt.get(trouble) ?? -Infinity) < returnsAfterSeconds * 1000;
      timer = setTimeout(() => void tell(trouble), (isBack ? returnsAfterSeconds : settlesAfter[trouble]) * 1000);
    }
  });
}

/** Says one line when something starts to keep the walk from counting, and one when that ends. */
export function superviseAlarms(): void {
  for (const [topic, trouble] of Object.entries(topics)) {
    const whileWalking = computed(() => (walking.value ? trouble() : undefined));
    sound(topic, whileWalking);
  }
}
