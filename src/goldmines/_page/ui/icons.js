/** Line icons on a grid of 24. */

import { html } from "../core/lit.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M6 5v14M18 5l-7 7 7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  confirm: "M4 13l5 5L20 7",
  rotate: "M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 3.5v5h-5",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  pass: "M5 6l6 6-6 6M13 6l6 6-6 6",
  plus: "M12 5v14M5 12h14",
  more: "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  home: "M3 11l9-7.5 9 7.5M5.5 9.5V20h5v-5.5h3V20h5V9.5",
  rules:
    "M12 6.5C10 4.7 7 4.3 3.5 5v13.5c3.5-.7 6.5-.3 8.5 1.5 2-1.8 5-2.2 8.5-1.5V5C17 4.3 14 4.7 12 6.5V20",
  settings:
    "M4 7h8M17 7h3M4 17h3M12 17h8M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0",
  log: "M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
  mute: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14",
  open: "M12 15V4M7.5 8.5L12 4l4.5 4.5M5 20h14",
  delete: "M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  replay: "M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 3.5v5h5M12 8v4.5l3 2",
  play: "M7 4.5v15L19.5 12z",
  pause: "M8 5v14M16 5v14",
  sheet: "M4 4v16h16M8 15l4-5 3 3 5-7",
  learn: "M2.5 9.5L12 5l9.5 4.5L12 14zM6.5 12v4.5c3 2.5 8 2.5 11 0V12",
  share:
    "M8.3 10.8l7.4-4.1M8.3 13.2l7.4 4.1M6 9.5a2.5 2.5 0 1 0 .01 0M18 3a2.5 2.5 0 1 0 .01 0M18 16a2.5 2.5 0 1 0 .01 0",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  phone: "M7 3h10v18H7zM11 17.5h2",
  bell: "M5 17h14l-1.5-2.5V10a5.5 5.5 0 0 0-11 0v4.5zM10 20.5h4",
  flag: "M6 21V4M6 5h12l-3 4 3 4H6",
  bot: "M5 9h14v10H5zM12 9V5M9.5 13v1M14.5 13v1M2 13v2M22 13v2",
  people:
    "M9 4.5a3.2 3.2 0 1 0 .01 0M3 20a6 6 0 0 1 12 0M16 5a3.2 3.2 0 0 1 0 6M18 14.8a6 6 0 0 1 3 5.2",
  hint: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 5.5 0 0 1 12 0c0 3.5-3.5 4.5-3.5 6.5z",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9a3 3 0 1 0 .01 0",
  branch: "M7 21V4M3.5 7.5L7 4l3.5 3.5M7 18c0-6 10-3 10-10M13.5 11.5L17 8l3.5 3.5",
  puzzle: "M4 8h4.5a2.5 2.5 0 1 1 3 0H16v4.5a2.5 2.5 0 1 1 0 3V20H4z",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  keyboard: "M3 6.5h18v11H3zM7 10.5h.01M10.3 10.5h.01M13.7 10.5h.01M17 10.5h.01M8 14h8",
  turn_board: "M4 11h9v9H4zM10 5h4a5 5 0 0 1 5 5v4M16 11.5l3 3 3-3",
  study: "M10.5 4a6.5 6.5 0 1 0 .01 0M15 15l6 6",
  crown: "M4 18h16l1-11-5 4-4-6-4 6-5-4z",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
