import { Droplets, Hand, Mountain, Sprout, Sun, TreePine, Triangle, Waves, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { borders as t } from '../i18n/texts';
import type { Terrain } from './setup';

const brushes: readonly [Terrain | null, LucideIcon][] = [
  [null, Hand],
  ['p', Sprout],
  ['f', TreePine],
  ['h', Triangle],
  ['d', Sun],
  ['m', Mountain],
  ['r', Droplets],
  ['w', Waves],
];

interface BrushesProps {
  brush: Terrain | null;
  onChange: (brush: Terrain | null) => void;
}

export function Brushes({ brush, onChange }: BrushesProps): VNode {
  return (
    <div class="brushes" role="group" aria-label={t.paint}>
      {brushes.map(([letter, Icon]) => (
        <button
          key={letter}
          type="button"
          data-terrain={letter}
          aria-pressed={letter === brush}
          onClick={() => onChange(letter)}
        >
          <Icon size={18} aria-hidden="true" />
          {letter ? t.terrains[letter] : t.noBrush}
        </button>
      ))}
    </div>
  );
}
