import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Member } from '../api/types';
import { date, distance } from '../i18n/format';
import { organiser as t } from '../i18n/texts';
import { Field, PlayerName, Segmented } from '../ui';
import { nameOf } from '../ui/PlayerName';

const orders = {
  name: (a: Member, b: Member) => nameOf(a).localeCompare(nameOf(b)),
  lastWalk: (a: Member, b: Member) => (b.last_walked ?? '').localeCompare(a.last_walked ?? ''),
  distance: (a: Member, b: Member) => b.length_m - a.length_m,
};

const mostShown = 200;

/** When the player last walked, and how much. */
export function activityOf({ last_walked: day, walks, length_m: metres }: Member): string {
  if (day === null) return t.neverWalked;
  const noon = new Date(`${day}T12:00`).getTime() / 1000;
  return t.activity(date(noon), walks, distance(metres));
}

function Row({ player }: { player: Member }): VNode {
  return (
    <a class="member" href={`#/organiser/${player.id}`}>
      <span class="row">
        <PlayerName player={player} />
        {player.organiser && <span class="badge good">{t.organiser}</span>}
        {player.suspended && <span class="badge error">{t.suspended}</span>}
        {player.bot && <span class="badge">{t.bot}</span>}
      </span>
      <span class="muted small numeric">{t.hexCount(player.hexes)}</span>
      {player.alias && <span class="muted small">{t.seenAs(player.alias)}</span>}
      <span class="muted small">{activityOf(player)}</span>
    </a>
  );
}

export function Players({ players }: { players: readonly Member[] }): VNode {
  const [search, setSearch] = useState('');
  const [order, setOrder] = useState<keyof typeof orders>('name');
  const sought = search.trim().toLowerCase();
  const found = players
    .filter((player) => `${nameOf(player)}\n${player.alias ?? ''}`.toLowerCase().includes(sought))
    .sort(orders[order]);
  return (
    <>
      <h2>{t.players(players.length)}</h2>
      {players.length > 12 && (
        <Field label={t.search} type="search" onInput={(event) => setSearch(event.currentTarget.value)} />
      )}
      {players.length > 3 && <Segmented label={t.order} value={order} options={t.orders} onChange={setOrder} />}
      <div class="menu" hidden={found.length === 0}>
        {found.slice(0, mostShown).map((player) => (
          <Row key={player.id} player={player} />
        ))}
      </div>
      {found.length > mostShown && <p class="muted small">{t.searchForMore}</p>}
    </>
  );
}
