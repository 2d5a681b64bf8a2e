import type { VNode } from 'preact';
import { api } from '../api/client';
import { useAction, useGet } from '../api/hooks';
import type { Me, NearbyRival, RivalList } from '../api/types';
import { enter, type SignedIn } from '../app/session';
import { list } from '../i18n/format';
import { account as t } from '../i18n/texts';
import { Card, ErrorNotice } from '../ui';
import { ColourPicker, type ColourUse } from '../ui/ColourPicker';
import { nameOf } from '../ui/PlayerName';

function colourUse(rivals: readonly NearbyRival[], colour: number): ColourUse | undefined {
  const users = rivals.filter(({ player }) => player.colour === colour);
  if (users.length === 0) return undefined;
  return { by: list(users.map(({ player }) => nameOf(player))), taken: users.some(({ touching }) => touching) };
}

export function ColourCard({ player }: { player: SignedIn }): VNode {
  const action = useAction();
  const rivals = useGet<RivalList>('/me/rivals').data?.rivals ?? [];
  const choose = (colour: number): void => action.run(async () => enter(await api.patch<Me>('/me', { colour })));
  return (
    <Card title={t.colour}>
      <ColourPicker
        label={t.colour}
        value={player.colour}
        usedBy={(colour) => colourUse(rivals, colour)}
        onChange={choose}
      />
      <p class="muted small">{rivals.length > 0 ? t.rivalsColours : t.sharedColours}</p>
      <ErrorNotice error={action.error} codes={t.problems} />
    </Card>
  );
}
