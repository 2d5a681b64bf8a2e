import { DoorOpen, Lock } from 'lucide-preact';
import type { VNode } from 'preact';
import { useGet } from '../api/hooks';
import type { DelveResults, Hex } from '../api/types';
import { delve as t } from '../i18n/texts';
import { PlayerName } from '../ui';
import { keptHexes } from './catalogue';
import { Medals } from './Medals';

const mostListed = 5;

/** The delve's part of a hex's popup. */
export function HexDelve({ hex, onlyIfOpen }: { hex: Pick<Hex, 'cell'>; onlyIfOpen?: boolean }): VNode | null {
  const answer = useGet<DelveResults>(`/delves/${hex.cell}/results`).data;
  // A delve that the device has kept can be entered before the server answers, or if it never does.
  const kept = keptHexes.value.find(({ id }) => id === hex.cell);
  const data: DelveResults | undefined = answer ?? (kept && { ...kept, open: true, mine: null, results: [] });
  if (!data || (onlyIfOpen && !data.open)) return null;
  return (
    <section class="stack hex-delve">
      <div class="row spread">
        <h3>{t.hexDelve}</h3>
        {data.difficulty && data.par !== null && (
          <span class="badge">
            {t.difficulties[data.difficulty]} · {t.par(data.par)}
          </span>
        )}
      </div>
      {data.open ? (
        <a class="button primary" href={`#/delves/${hex.cell}`}>
          <DoorOpen size={18} aria-hidden="true" /> {data.mine ? t.playAgain : t.enter}
        </a>
      ) : (
        <p class="muted small locked">
          <Lock size={16} aria-hidden="true" /> {t.problems.delve_locked}
        </p>
      )}
      {data.results.slice(0, mostListed).map(({ player, medals, moves }) => (
        <div key={player.id} class="row spread small">
          <PlayerName player={player} />
          <span class="row spread numeric">
            {moves} {t.movesWord(moves)} <Medals won={medals} />
          </span>
        </div>
      ))}
    </section>
  );
}
