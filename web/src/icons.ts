/* Line drawings on a square of 24. */

const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const FRAME = "M5 4h14a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2z";
const CLOUD = "M7 15a4 4 0 0 1-.5-8 5.5 5.5 0 0 1 10.6.8A3.6 3.6 0 0 1 17 15z";

const PATHS = {
  add: "M12 5v14M5 12h14",
  aurora: "M3 16c4-5 7 3 11-1s5-3 7-2M5 11V6M9 12V5M13 12V7M17 9V4M21 9V6",
  bubbles: `${circle(9, 15, 5)}${circle(17, 7, 3)}${circle(19, 16, 1.2)}${circle(8, 5, 1.2)}`,
  comet: `${circle(7, 17, 3)}M11 13l9-9M9 10l5-5M14 15l5-5`,
  confetti: "M5 4l3 1-1 4-3-1zM15 5l4-1 1 3-4 1zM10 12l4 2-2 3-3-2zM4 18l2 2M18 15l2 4",
  fireworks: "M12 2v5M12 17v5M2 12h5M17 12h5M5 5l3.5 3.5M19 19l-3.5-3.5M5 19l3.5-3.5M19 5l-3.5 3.5",
  rain: `${CLOUD}M8 18l-1 3M12 18l-1 3M16 18l-1 3`,
  back: "M15 5l-7 7 7 7",
  bar: "M2 9h20v6H2z",
  brush: "M20 4l-9 9M11 13c-3-1-5 1-5 3s-1 3-3 3c4 3 10 1 8-6z",
  calendar: `${FRAME}M3 10h18M8 2v4M16 2v4`,
  check: "M5 12.5l5 5L19 7",
  clock: `${circle(12, 12, 9)}M12 7v5l3 2`,
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  countdown: "M6 3h12M6 21h12M7 3c0 7 10 11 10 18M17 3c0 7-10 11-10 18",
  crossing: "M3 12c3-4 6-3 9 2 3-5 6-6 9-2M14 6c1-1 2-1 3 1 1-2 2-2 3-1",
  down: "M6 9l6 6 6-6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  flake: "M12 2v20M3.3 7l17.4 10M3.3 17L20.7 7M9 3.5l3 3 3-3M9 20.5l3-3 3 3",
  history: "M4 12a8 8 0 1 0 3-6.2L4 8M4 3v5h5M12 8v4l3 2",
  ledge: "M3 15h18v4H3zM4 12c1-4 4-3 6-3s4-2 7-1c2 .6 3 2 3 4z",
  lights: `M2 5c6 7 14 7 20 0M6 8.5V11M12 10.3V13M18 8.5V11${circle(6, 13, 2)}${circle(12, 15, 2)}${circle(18, 13, 2)}`,
  moon: "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10z",
  more: `${circle(5, 12, 0.8)}${circle(12, 12, 0.8)}${circle(19, 12, 0.8)}`,
  next: "M9 5l7 7-7 7",
  offers: `M3 4h9l9 9-8 8-10-9z${circle(8, 9, 1)}`,
  pause: "M9 6v12M15 6v12",
  phone: "M8 2h8a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zM11 18h2",
  photo: `M3 8h4l2-3h6l2 3h4v12H3z${circle(12, 13.5, 3.5)}`,
  picture: `${FRAME}M3 17l5-5 4 4 3-3 6 6${circle(16, 8.5, 1)}`,
  play: "M8 5l11 7-11 7z",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h3v3h3v3M14 20h2M20 14v.1",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h2",
  roof: "M2 13l10-8 10 8M5 11v9h14v-9",
  scenes: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
  settings: `M4 7h9M19 7h1M4 17h1M11 17h9${circle(16, 7, 3)}${circle(8, 17, 3)}`,
  shape: "M4 20V10l8-6 8 6v10z",
  smoke: "M8 21v-5h8v5M10 13c-3-3 3-5 0-9M14.5 13c-3-3 3-5 0-9",
  stars: "M10 4l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v4M17 5h4M19 17v3M17.5 18.5h3",
  tall: "M7 3h10v18H7z",
  text: "M5 7V4h14v3M12 4v16M9 20h6",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  tree: "M12 3l5 7h-3l5 7H5l5-7H7zM12 17v4",
  undo: "M9 5l-5 5 5 5M4 10h10a5 5 0 0 1 0 10h-2",
  up: "M6 15l6-6 6 6",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  warning: "M12 4L2 20h20zM12 10v4M12 17v.1",
  weather: `${CLOUD}M8 19v.1M12 21v.1M16 19v.1`,
  wide: "M3 7h18v10H3z",
  window: "M5 21V10a7 7 0 0 1 14 0v11zM12 3v18M5 12h14",
  wipe: "M9 20l-5-5L15 4l6 6-10 10zM9 10l6 6M9 20h11",
};

export type Icon = keyof typeof PATHS;

export function icon(name: Icon): SVGElement {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = document.createElementNS(svg.namespaceURI, "path");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", PATHS[name]);
  svg.append(path);
  return svg;
}
