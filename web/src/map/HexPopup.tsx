import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Loaded } from '../api/hooks';
import type { Hex, Recalculation } from '../api/types';
import { me, rules } from '../app/session';
import { date, dateAndTime, number, signed } from '../i18n/format';
import { map as t } from '../i18n/texts';
import { IconButton, Loading, Notice, PlayerName } from '../ui';
import { nameOf } from '../ui/PlayerName';
import { hexSections } from './extensions';

/** C30: what one recalculation did to the hex, with a line for each helper and attacker. */
function Breakdown({ change }: { change: Recalculation }): VNode {
  const lines: [string, number][] = [
    [t.captures, change.captures],
    [t.snowball, change.snowball],
    [t.influence, change.influence],
    [t.decay, change.decay],
    [t.givenBack, change.given_back],
    [t.displaced, change.displaced],
    [t.baseMoved, change.base_moved],
    ...change.assists.map(({ player, points }): [string, number] => [
      t.assistBy(player ? nameOf(player) : t.anotherWalker),
      points,
    ]),
    ...change.attacks.map(({ player, points }): [string, number] => [t.attackBy(nameOf(player)), -Math.abs(points)]),
  ];
  return (
    <table class="breakdown">
      <caption>
        <span>{dateAndTime(change.at)}</span>
        <strong>{`${number(change.before)} → ${number(change.after)}`}</strong>
      </caption>
      <tbody>
        {lines
          .filter(([, points]) => points !== 0)
          .map(([label, points], index) => (
            <tr key={index}>
              <th scope="row">{label}</th>
              <td class={points < 0 ? 'numeric loss' : 'numeric gain'}>{signed(points)}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

function titleOfEmpty(hex: Hex): string {
  if (hex.unscored_capture) return t.waitingForScoring;
  return hex.visited || hex.unscored_visit ? t.free : t.untrodden;
}

/** An attack only empties a hex. The attacker has taken it only if it is theirs now. */
function lossOf({ lost, owned, holder }: Hex): string | undefined {
  if (!lost) return undefined;
  const phrase = owned && holder?.id === lost.to.id ? t.takenBy : t.emptiedBy;
  return phrase(nameOf(lost.to), date(lost.at));
}

function Details({ hex }: { hex: Hex }): VNode {
  const [latest, ...earlier] = hex.recalculations ?? [];
  // That nobody has walked here is no longer true, though the map has yet to learn it.
  const influence = hex.influence === 'never_visited' && hex.unscored_visit ? null : hex.influence;
  const capped = hex.score_text?.endsWith('+') || hex.score === null;
  return (
    <>
      <header class="row spread">
        <h2>{hex.holder ? <PlayerName player={hex.holder} /> : titleOfEmpty(hex)}</h2>
        {hex.holder && (
          <p class="hex-score">
            <span class="visually-hidden">{t.score} </span>
            {capped ? hex.score_text : number(hex.score ?? 0)}
          </p>
        )}
      </header>
      <p class="row">
        {hex.mine && <span class="badge good">{t.yours}</span>}
        {hex.teammate && <span class="badge good">{t.teammates}</span>}
        {hex.holder && !hex.owned && <span class="badge warning">{t.claim}</span>}
        {hex.base ? (
          <span class="badge">{t.yourBase}</span>
        ) : (
          !!hex.ring && <span class="badge">{t.ring(hex.ring)}</span>
        )}
      </p>
      {hex.unscored_capture && <Notice>{t.unscoredCapture}</Notice>}
      {hex.teammate && <p class="muted small">{t.walkToAssist(rules().capture_m)}</p>}
      {!hex.owned && !hex.unscored_capture && <p class="muted small">{t.walkToTake(rules().capture_m)}</p>}
      {hex.lost && <Notice tone="warning">{lossOf(hex)}</Notice>}
      {latest && <Breakdown change={latest} />}
      {earlier.length > 0 && (
        <details class="small">
          <summary>{t.earlier}</summary>
          {earlier.map((change) => (
            <Breakdown key={change.at} change={change} />
          ))}
        </details>
      )}
      {influence && (
        <p class="small">
          <strong>{influence === 'receives' ? t.influenceYes : t.influenceNo}</strong>{' '}
          {influence === 'enemy' && hex.teammate ? t.passesOver : t.why(rules())[influence]}
        </p>
      )}
      {me.value && hexSections.map((Section, index) => <Section key={`${hex.cell}-${index}`} hex={hex} />)}
    </>
  );
}

interface HexPopupProps {
  hex: Loaded<Hex>;
  /** Called when it shows another hex, and whenever it grows or shrinks. */
  onResize: (popup: Element) => void;
  onClose: () => void;
}

export function HexPopup({ hex, onResize, onClose }: HexPopupProps): VNode {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && onResize(entry.target));
    if (panel.current) observer.observe(panel.current);
    return () => observer.disconnect();
  }, [hex.data?.cell]);
  return (
    <section
      ref={panel}
      class="float hex-popup"
      aria-label={t.hex}
      tabIndex={-1}
      onKeyDown={(event) => event.key === 'Escape' && onClose()}
    >
      <IconButton icon={X} label={t.close} onClick={onClose} />
      <Loading of={hex}>{(data) => <Details hex={data} />}</Loading>
    </section>
  );
}
