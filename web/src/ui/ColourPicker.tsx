import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { ui as t } from '../i18n/texts';
import { Swatch } from './PlayerName';

/** Who else has a colour, and whether that rules it out. */
export interface ColourUse {
  by: string;
  taken: boolean;
}

interface ColourPickerProps {
  label: string;
  value: number;
  usedBy: (colour: number) => ColourUse | undefined;
  onChange: (colour: number) => void;
}

export function ColourPicker({ label, value, usedBy, onChange }: ColourPickerProps): VNode {
  const group = useId();
  return (
    <div class="colours" role="radiogroup" aria-label={label}>
      {t.colours.map((name, colour) => {
        const use = usedBy(colour);
        const title = use ? `${name}: ${use.by}` : name;
        return (
          <label key={colour} title={title}>
            <input
              type="radio"
              name={group}
              aria-label={title}
              checked={colour === value}
              disabled={use?.taken && colour !== value}
              onChange={() => onChange(colour)}
            />
            <Swatch colour={colour} size={38} />
            <bdi aria-hidden="true">{use?.by}</bdi>
          </label>
        );
      })}
    </div>
  );
}
