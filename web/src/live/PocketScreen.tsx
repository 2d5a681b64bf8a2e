import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { live as t } from '../i18n/texts';
import { alarms } from './alarms';
import { wakeUp } from './recorder';
import { lines, needsTap } from './state';

/** Black, and deaf to everything but its slider drawn from one end to the other (or Escape). */
export function PocketScreen({ onClose }: { onClose: () => void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const reached = useRef(0);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  const slide = (slider: HTMLInputElement): void => {
    // A touch that lands on the far end jumps there, and a jump is not a slide.
    if (slider.valueAsNumber - reached.current > 40) slider.valueAsNumber = reached.current;
    reached.current = slider.valueAsNumber;
    if (reached.current === 100) onClose();
  };
  // A trouble stays in sight for as long as it lasts, whatever has been said since.
  const lasting = Object.values(alarms.value).flatMap((trouble) => (trouble ? t.starts[trouble] : []));
  // The line that ends a trouble often comes together with another.
  const [before, last] = [lines.value.at(-2), lines.value.at(-1)];
  const ended = Object.values(t.ends).filter((line) => line === before);
  const shown = new Set([...lasting, ...ended, last]);
  return (
    <dialog
      ref={dialog}
      class="pocket"
      aria-label={t.pocket}
      onClose={onClose}
      onClick={() => needsTap.peek() && wakeUp()}
      onContextMenu={(event) => event.preventDefault()}
    >
      <div class="stack">
        {[...shown].map((line) => (
          <p key={line}>{line}</p>
        ))}
        {needsTap.value && <small>{t.resume}</small>}
      </div>
      <label>
        {t.slide}
        <input
          type="range"
          step={5}
          defaultValue="0"
          onInput={(event) => slide(event.currentTarget)}
          onPointerUp={(event) => (event.currentTarget.valueAsNumber = reached.current = 0)}
        />
      </label>
    </dialog>
  );
}
