import type { JSX } from "preact";

const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  scene: "M6 4h12a3 3 0 013 3v10a3 3 0 01-3 3H6a3 3 0 01-3-3V7a3 3 0 013-3zM3 17l6-6 5 5 2.5-2.5L21 18M16 8.5v.1",
  close: "M6 6l12 12M18 6L6 18",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  plus: "M12 5v14M5 12h14",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 010 6M19 6a8 8 0 010 12",
  mute: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  shrink: "M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5",
  speak: "M4 9v6h4l5 4V5L8 9zM17 9l3-2M17 12h4M17 15l3 2",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  run: "M7 5l12 7-12 7z",
  pause: "M8 5v14M16 5v14",
  refresh: "M20 4v5h-5M19.5 9A8 8 0 1020 14",
  people: "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2.5 20a6.5 6 0 0113 0M16 4.5a3.5 3.5 0 010 6.2M18.5 15a6 6 0 013 5",
  pencil: "M4 20l1-4L16 5l3 3L8 19z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  book: "M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13",
  bot: "M4 9h16v11H4zM12 9V4M9 14v1M15 14v1",
  knight: "M7 21h12c1-9-1-15-8-18v3l-7 6 2 3 6-3z",
  bishop: "M6 21h12M9 17h6c5-5 1-10-3-14-4 4-8 9-3 14zM12 12l3-4",
  tick: "M4 13l5 5L20 7",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c5 5 5 13 0 18-5-5-5-13 0-18z",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7.5V12l3 2",
};

export type IconName = keyof typeof PATHS;

/** These point along the line of writing, so they turn round on a right-to-left page. */
const MIRRORED: readonly IconName[] = ["back", "forward", "undo", "redo"];

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={MIRRORED.includes(name) ? "icon mirrored" : "icon"} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  /** Sets `aria-disabled` and not `disabled`, so that the button keeps its focus. */
  readonly isDisabled?: boolean;
  /** Whether both halves of a double tap count, as they do for the steps of a replay. */
  readonly repeats?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, isDisabled = false, repeats, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      data-icon={icon}
      aria-label={label}
      title={label}
      aria-disabled={isDisabled}
      data-repeats={repeats || undefined}
      onClick={() => isDisabled || onClick()}
    >
      <Icon name={icon} />
    </button>
  );
}
