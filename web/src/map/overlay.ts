import type { Map as MapLibre } from 'maplibre-gl';
import type { ComponentType } from 'preact';

export interface OverlayProps {
  /** Its style is loaded. The overlay is mounted afresh when the style is replaced, as on a change of theme. */
  map: MapLibre;
  /** Changes whenever the world may have. */
  version: string;
}

/** A view of the world that the player can switch on. */
export interface Overlay {
  id: string;
  label: () => string;
  /** Whether the owners' colours make way for it. */
  replacesHexes: boolean;
  /** Whether it is about the viewer, who must then be signed in. */
  personal?: boolean;
  /** Adds its layers in an effect and removes them in the clean-up. What it renders appears under its switch. */
  load: () => Promise<{ default: ComponentType<OverlayProps> }>;
}
