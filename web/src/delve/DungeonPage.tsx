import type { Table } from 'comarca';
import { Dices, Download, FastForward, Layers, Printer, StepForward, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { request } from '../api/client';
import { useAction } from '../api/hooks';
import { navigate, type PageProps } from '../app/router';
import { ComarcaError } from '../engine';
import { dungeon as t } from '../i18n/texts';
import { Button, ErrorNotice, Field, IconButton, Notice, saveFile } from '../ui';
import { dealOf, isLaidByHand, queryOf, tableOf, turnsOf, useTable, type Deal, type Setting } from './deal';
import { DungeonSheets, sheetsOf } from './DungeonSheets';
import { DungeonTable } from './DungeonTable';
import { tileName } from './tile-names';
import './dungeon.css';

function Settings({ deal, onChange }: { deal: Deal; onChange: (change: Partial<Deal>) => void }): VNode {
  const field = (name: Setting): VNode => (
    <Field
      label={t.settings[name]}
      value={deal[name]}
      {...(name === 'seed' ? { inputMode: 'numeric' } : { type: 'number', min: 1, max: 18 })}
      onInput={({ currentTarget }) => onChange({ [name]: currentTarget.value.trim() })}
    />
  );
  return (
    <>
      <div class="dungeon-seed">
        {field('seed')}
        <IconButton
          icon={Dices}
          label={t.anotherSeed}
          onClick={() => onChange({ seed: `${Math.floor(Math.random() * 1e6)}` })}
        />
      </div>
      <fieldset class="dungeon-mission">
        <legend class="eyebrow">{t.mission}</legend>
        {field('tiles_before')}
        {field('objective_among')}
      </fieldset>
    </>
  );
}

function Deck({ table: { dungeon, next_card, status } }: { table: Table }): VNode {
  const lastUp = status === 'finished' ? next_card - 1 : next_card;
  return (
    <ol class="dungeon-deck" aria-label={t.deck}>
      {dungeon.deck.map((kind, card) => (
        <li
          key={card}
          class={card > lastUp ? 'face-down' : undefined}
          aria-current={card === next_card && card === lastUp}
        >
          {card > lastUp && <span class="visually-hidden">{t.faceDown}</span>}
          {card <= lastUp && (dungeon.discarded.includes(card) ? <s>{tileName(kind)}</s> : tileName(kind))}
        </li>
      ))}
    </ol>
  );
}

interface TurnsProps {
  table: Table;
  turns: string[];
  onTurns: (turns: string[]) => void;
  /** Brings back a dungeon that was laid by hand and then cleared away. */
  onRestore?: () => void;
}

function Turns({ table, turns, onTurns, onRestore }: TurnsProps): VNode {
  const { status, placements, dungeon, next_card } = table;
  const automatic = (count: number): void => onTurns([...turns, ...Array<string>(count).fill('auto')]);
  const takeBack = turns.length > 0 ? () => onTurns(turns.slice(0, -1)) : onRestore;
  const card = tileName(dungeon.deck[next_card] ?? '');
  return (
    <>
      {status === 'failed' && <Notice tone="warning">{t.failed}</Notice>}
      <p role="status">
        {status === 'finished' && t.finished(dungeon.tiles.length)}
        {status === 'laying' && (placements.length > 0 ? t.pickExit(card) : t.fitsNowhere(card))}
      </p>
      <div class="row">
        {status === 'laying' ? (
          <>
            <Button kind="primary" size="small" icon={StepForward} onClick={() => automatic(1)}>
              {placements.length > 0 ? t.layForMe : t.discard}
            </Button>
            <Button size="small" icon={FastForward} onClick={() => automatic(dungeon.deck.length - next_card)}>
              {t.layTheRest}
            </Button>
          </>
        ) : (
          <Button kind="primary" size="small" icon={Layers} onClick={() => onTurns([])}>
            {t.cardByCard}
          </Button>
        )}
        <Button size="small" icon={Undo2} disabled={!takeBack} onClick={takeBack}>
          {t.takeBack}
        </Button>
        {onRestore && (
          <Button size="small" onClick={onRestore}>
            {t.bringBack}
          </Button>
        )}
      </div>
      <Deck table={table} />
    </>
  );
}

/** The downloads are of `deal`, which is what the fields say, though the table may not have caught up with it. */
function Exports({ deal, sheets }: { deal: Deal; sheets: number }): VNode {
  const saving = useAction();
  const save = async (ending: string, forPlayers = false): Promise<void> => {
    // What cannot be dealt is explained in the page's own words.
    await tableOf(deal);
    const whom = forPlayers ? '&for=players' : '';
    const response = await request('GET', `/dungeons/exports/${ending}?${queryOf(deal)}${whom}`);
    saveFile(`dungeon-${forPlayers ? 'players' : BigInt(deal.seed)}.${ending}`, await response.blob());
    if (ending === 'tmj') await save('tiles.png');
  };
  return (
    <section class="stack">
      <h2 class="eyebrow">{t.download}</h2>
      <div class="row">
        {Object.entries(t.exports).map(([ending, label]) => (
          <Button key={ending} size="small" icon={Download} onClick={() => saving.run(() => save(ending))}>
            {label}
          </Button>
        ))}
        <Button size="small" icon={Download} onClick={() => saving.run(() => save('png', true))}>
          {t.playersMap}
        </Button>
      </div>
      <ErrorNotice error={saving.error} codes={t.dealProblems} />
      <p class="muted small">{t.exportsNote}</p>
      <div class="row">
        <Button size="small" icon={Printer} onClick={() => print()}>
          {t.print}
        </Button>
      </div>
      <p class="muted small">{t.aboutPrint(sheets)}</p>
    </section>
  );
}

interface TroubleProps {
  error: unknown;
  onRetry: () => void;
  onDealWhole: () => void;
}

function Trouble({ error, onRetry, onDealWhole }: TroubleProps): VNode {
  if (error instanceof ComarcaError && error.place.startsWith('turns')) {
    return (
      <Notice tone="error">
        <p>{t.damagedLink}</p>
        <Button size="small" onClick={onDealWhole}>
          {t.dealWhole}
        </Button>
      </Notice>
    );
  }
  const mayPass = error instanceof ComarcaError && error.code === 'io';
  return <ErrorNotice error={error} codes={t.dealProblems} onRetry={mayPass ? onRetry : undefined} />;
}

export default function DungeonPage({ query }: PageProps): VNode {
  // The address follows a moment after a change, so the page has the deal first.
  const [deal, setDeal] = useState(() => dealOf(query));
  useEffect(() => setDeal(dealOf(query)), [query.toString()]);
  const [cleared, setCleared] = useState<Deal>();
  const { shown, error, retry } = useTable(deal);

  const go = (next: Deal): void => {
    const clears = isLaidByHand(deal) && !next.turns && (deal.turns?.includes(',') || next.turns === undefined);
    if (clears) setCleared(deal);
    setDeal(next);
    // The browser's Back returns to what was cleared away, even after a reload.
    navigate(`/dungeon?${queryOf(next)}`, { replace: !clears });
  };
  const restore = (): void => {
    setCleared(undefined);
    if (cleared) go(cleared);
  };
  const turns = shown ? turnsOf(shown) : [];
  const onTurns = (next: string[]): void => go({ ...(shown?.deal ?? deal), turns: next.join() });

  return (
    <div class="fill dungeon">
      <div class="dungeon-table">
        {shown && (
          <DungeonTable
            key={queryOf({ ...shown.deal, turns: undefined })}
            table={shown.table}
            onPlace={({ exit, doorway }) => onTurns([...turns, `${exit}.${doorway}`])}
          />
        )}
      </div>
      <div class="dungeon-panel stack">
        <h1>{t.dungeonTitle}</h1>
        <Trouble error={error} onRetry={retry} onDealWhole={() => go({ ...deal, turns: undefined })} />
        {shown && <Turns table={shown.table} turns={turns} onTurns={onTurns} onRestore={cleared && restore} />}
        <Settings
          deal={deal}
          onChange={(change) => go({ ...deal, ...change, turns: shown?.table.status === 'laying' ? '' : undefined })}
        />
        {shown && <Exports deal={deal} sheets={sheetsOf(shown.table.dungeon).length} />}
        <a href="#/level">{t.toLevel}</a>
      </div>
      {shown && <DungeonSheets dungeon={shown.table.dungeon} seed={shown.deal.seed} />}
    </div>
  );
}
