// Input, as the engine takes it.

/** In the order of weald_event_kind. */
export const EVENT_KINDS = [
  'press',
  'move',
  'release',
  'cancel',
  'zoom',
  'steer',
  'lift',
  'look',
  'swap',
] as const;

/** As weald_event in weald.h. Places are CSS pixels from the canvas's top left corner. */
export interface ViewerEvent {
  kind: (typeof EVENT_KINDS)[number];
  x: number;
  y: number;
  seconds: number;
  secondary?: boolean;
}
