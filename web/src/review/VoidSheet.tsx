import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { api } from '../api/client';
import { useAction } from '../api/hooks';
import type { VoidEffect } from '../api/types';
import { number } from '../i18n/format';
import { review as t } from '../i18n/texts';
import { ErrorNotice, Form, Notice, PlayerName, Sheet, Spinner, TableHead } from '../ui';

function Effect({ effect }: { effect: VoidEffect }): VNode {
  return (
    <>
      {effect.closed_season !== null && <Notice>{t.closedSeason(effect.closed_season)}</Notice>}
      {effect.is_forecast && <Notice>{t.forecast}</Notice>}
      <p>{t.wouldChange(effect.hexes_changed)}</p>
      <table class="small" hidden={effect.players.length === 0}>
        <TableHead words={[t.player]} figures={[t.hexes, t.points]} />
        <tbody>
          {effect.players.map((row) => (
            <tr key={row.player.id}>
              <th scope="row">
                <PlayerName player={row.player} />
              </th>
              <td class="numeric">{`${number(row.hexes_before)} → ${number(row.hexes_after)}`}</td>
              <td class="numeric">{`${number(row.points_before)} → ${number(row.points_after)}`}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

interface VoidSheetProps {
  walks: readonly number[];
  restoring?: boolean;
  onClose: (done: boolean) => void;
}

/** Shows what voiding some walks, or restoring a void one, would change, and then does it. */
export function VoidSheet({ walks, restoring = false, onClose }: VoidSheetProps): VNode {
  const ask = (preview: boolean): Promise<VoidEffect> =>
    api.post('/admin/walks/void', { walks, void: !restoring, preview });
  const [effect, setEffect] = useState<VoidEffect>();
  const preview = useAction();
  const look = (): void => preview.run(() => ask(true).then(setEffect));
  useEffect(look, []);
  const verb = restoring ? t.restoreWalk : t.voidWalks(walks.length);
  return (
    <Sheet title={verb} onClose={() => onClose(false)}>
      <p class="muted">{restoring ? t.restoreHint : t.voidHint}</p>
      <ErrorNotice error={preview.error} onRetry={look} />
      {preview.busy && <Spinner />}
      {effect && (
        <Form
          submit={verb}
          kind={restoring ? 'primary' : 'danger'}
          onSubmit={() => ask(false).then(() => onClose(true))}
        >
          <Effect effect={effect} />
        </Form>
      )}
    </Sheet>
  );
}
