import type { LevelNode, Pose } from 'comarca';
import { Trash2, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { bearing, type Flat } from '../delve/board/points';
import { delve as playing, editor as t } from '../i18n/texts';
import { Button, Field, IconButton, Segmented, Select, Switch } from '../ui';
import { changeEnemy, thereAndBack, turned } from './beats';
import { neighboursOf, nodesById, type Draft, type Edge, type Enemy, type Passage, type Selection } from './draft';
import { changeNode, remove, renameNode, setDoor, toggleTag } from './edits';
import { closePassages, keyOf, openPassage } from './sight';
import { keysFor } from './Tools';

interface Props {
  draft: Draft;
  index: number;
  onChange: (draft: Draft) => void;
}

/** Beyond these, a list of controls would be of no use. */
const mostListed = { neighbours: 6, poses: 200 };

/** "east (n5)". */
function wayTo(from: Flat | undefined, to: LevelNode): string {
  return from ? `${t.compass.at(Math.round(bearing(from, to) / (Math.PI / 4)))} (${to.id})` : to.id;
}

function KeySelect(props: { draft: Draft; label: string; value?: string; onChange: (key?: string) => void }): VNode {
  const options = { '': t.none, ...Object.fromEntries(keysFor(props.draft).map((key) => [key, playing.key(key)])) };
  return (
    <Select<string>
      label={props.label}
      value={props.value ?? ''}
      options={options}
      onChange={(key) => props.onChange(key || undefined)}
    />
  );
}

function SightThrough({
  draft,
  node,
  passages,
  onChange,
}: Props & { node: LevelNode; passages: readonly Passage[] }): VNode | null {
  const neighbours = neighboursOf(draft, node.id);
  const open = new Set(passages.map(keyOf));
  const ways = neighbours
    .flatMap((from, place) => neighbours.slice(place + 1).map((to) => ({ from, to })))
    .map((way) => ({ ...way, passage: [way.from.id, node.id, way.to.id] as const }))
    .filter(({ passage }) => neighbours.length <= mostListed.neighbours || open.has(keyOf(passage)));
  if (ways.length === 0) return null;
  return (
    <fieldset class="field">
      <legend>{t.sightThrough}</legend>
      {ways.map(({ from, to, passage }) => (
        <Switch
          key={keyOf(passage)}
          label={`${wayTo(node, from)} – ${wayTo(node, to)}`}
          checked={open.has(keyOf(passage))}
          onChange={(on) => onChange(on ? openPassage(draft, passage) : closePassages(draft, [passage]))}
        />
      ))}
    </fieldset>
  );
}

function NodeFields(props: Props & { node: LevelNode; passages: readonly Passage[] }): VNode {
  const { draft, index, node, onChange } = props;
  const rename = (input: HTMLInputElement): void => {
    const id = input.value.trim();
    // Two nodes of one name could not be told apart again.
    input.setCustomValidity(
      id === '' || draft.nodes.some((other) => other !== node && other.id === id) ? t.nameTaken : '',
    );
    if (input.reportValidity() && id !== node.id) onChange(renameNode(draft, index, id));
  };
  const coordinate = (axis: 'x' | 'y'): VNode => (
    <Field
      key={`${axis}${node[axis]}`}
      label={axis}
      type="number"
      step="any"
      defaultValue={node[axis] * draft.scale}
      onChange={({ currentTarget: { valueAsNumber } }) =>
        Math.abs(valueAsNumber) < 1e9 && onChange(changeNode(draft, index, { [axis]: valueAsNumber / draft.scale }))
      }
    />
  );
  return (
    <>
      <div class="row spread">
        <Field
          key={node.id}
          label={t.name}
          defaultValue={node.id}
          maxLength={64}
          autocapitalize="off"
          onChange={(event) => rename(event.currentTarget)}
        />
        {coordinate('x')}
        {coordinate('y')}
      </div>
      <div>
        {(['blocker', 'hide'] as const).map((tag) => (
          <Switch
            key={tag}
            label={t.things[tag]}
            checked={node.tags?.includes(tag) === true}
            onChange={() => onChange(toggleTag(draft, index, tag))}
          />
        ))}
        <Switch
          label={t.things.stone}
          checked={node.stone === true}
          onChange={(on) => onChange(changeNode(draft, index, { stone: on || undefined }))}
        />
      </div>
      <KeySelect
        draft={draft}
        label={t.tools.key}
        value={node.key}
        onChange={(key) => onChange(changeNode(draft, index, { key }))}
      />
      <SightThrough {...props} />
    </>
  );
}

function EdgeFields({ draft, index, edge, onChange }: Props & { edge: Edge }): VNode {
  return (
    <KeySelect
      draft={draft}
      label={t.doorOpenedBy}
      value={edge.door}
      onChange={(key) => onChange(setDoor(draft, index, key))}
    />
  );
}

function EnemyFields({
  draft,
  index,
  enemy: { kind, beat },
  onChange,
  onExtend,
}: Props & { enemy: Enemy; onExtend: () => void }): VNode {
  const setBeat = (next: Pose[]): void => onChange(changeEnemy(draft, index, { beat: next }));
  const nodes = nodesById(draft);
  const facings = ({ at, facing }: Pose): Record<string, string> => ({
    ...(facing !== null && { [facing]: facing }),
    ...Object.fromEntries(neighboursOf(draft, at).map((to) => [to.id, wayTo(nodes.get(at), to)])),
    '': t.wall,
  });
  const last = beat.at(-1);
  return (
    <>
      <Segmented
        label={t.kind}
        value={kind}
        options={{ guard: t.tools.guard, lookout: t.tools.lookout }}
        onChange={(chosen) => onChange(changeEnemy(draft, index, { kind: chosen }))}
      />
      <div class="row">
        <Button size="small" onClick={onExtend}>
          {t.addSteps}
        </Button>
        <Button size="small" disabled={!last} onClick={() => last && setBeat([...beat, turned(draft, last)])}>
          {t.addTurn}
        </Button>
        <Button size="small" disabled={!last} onClick={() => last && setBeat([...beat, last])}>
          {t.addPause}
        </Button>
        <Button size="small" disabled={last?.at === beat[0]?.at} onClick={() => setBeat(thereAndBack(draft, beat))}>
          {t.walkBack}
        </Button>
      </div>
      {beat.slice(0, mostListed.poses).map((pose, place) => (
        <div key={place} class="row spread editor-pose">
          <Select
            label={t.pose(place + 1, pose.at)}
            value={pose.facing ?? ''}
            options={facings(pose)}
            onChange={(facing) => setBeat(beat.with(place, { at: pose.at, facing: facing || null }))}
          />
          <IconButton
            icon={X}
            label={t.removePose(place + 1)}
            disabled={beat.length === 1}
            onClick={() => setBeat(beat.toSpliced(place, 1))}
          />
        </div>
      ))}
      {beat.length > mostListed.poses && <p class="muted small">{t.morePoses(beat.length - mostListed.poses)}</p>}
    </>
  );
}

interface InspectorProps {
  draft: Draft;
  selection: Selection;
  passages: readonly Passage[];
  onChange: (draft: Draft) => void;
  onExtend: () => void;
  onRemoved: () => void;
}

/** All that can be set of the node, edge or enemy that is picked. */
export function Inspector({ selection, passages, onExtend, onRemoved, ...rest }: InspectorProps): VNode | null {
  const { kind, index } = selection;
  const { draft, onChange } = rest;
  const removeIt = (): void => {
    onChange(remove(draft, selection));
    onRemoved();
  };
  const section = (title: string, fields: ComponentChildren): VNode => (
    <section class="stack editor-inspector" key={`${kind}${index}`}>
      <div class="row spread">
        <h2>{title}</h2>
        <IconButton icon={Trash2} label={t.remove} onClick={removeIt} />
      </div>
      {fields}
    </section>
  );
  const [node, edge, enemy] = [draft.nodes[index], draft.edges[index], draft.enemies[index]];
  if (kind === 'node' && node)
    return section(t.nodeTitle(node.id), <NodeFields {...{ ...rest, index, node, passages }} />);
  if (kind === 'edge' && edge)
    return section(t.edgeTitle(edge.from, edge.to), <EdgeFields {...{ ...rest, index, edge }} />);
  if (kind === 'enemy' && enemy)
    return section(t.enemyTitle(index + 1), <EnemyFields {...{ ...rest, index, enemy, onExtend }} />);
  return null;
}
