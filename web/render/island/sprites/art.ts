// Every sprite's picture.
import { type Drawing, disc, SHADE, TIMBER } from "./drawing.ts";
import { HUT_ART } from "./hut-art.ts";

const ALARM = "#dc3328";

/** A line with a border, which shows on any ground. */
function sign(path: string, width: number, colour: string, border: string): Drawing {
  return [
    [border, path, 1.3 * width + 9],
    [colour, path, width],
  ];
}

/** A shape with a white border, and a white mark on it. */
function badge(shape: string, colour: string, mark: string, markWidth: number): Drawing {
  return [
    ["#ffffff", shape, 17],
    [colour, shape, 6],
    [colour, shape],
    ["#ffffff", mark, markWidth],
  ];
}

function roundTree(dark: string, middle: string, light: string): Drawing {
  return [
    [SHADE, 62, 79, 34, 13, 0.5],
    [TIMBER, "M50 77 V56", 6],
    [dark, disc(52, 38, 24) + disc(35, 50, 15) + disc(66, 51, 15)],
    [middle, disc(47, 34, 19) + disc(33, 47, 11)],
    [light, disc(42, 28, 10, 8)],
  ];
}

const PALM: Drawing = [
  [SHADE, 66, 80, 30, 10, 0.45],
  ["#8a6444", "M50 77 Q56 54 48 32", 5],
  [
    "#2f7d4f",
    "M48 32 Q74 18 86 46 Q68 32 48 32 Q70 36 68 58 Q60 42 48 32 Q28 38 28 56 Q38 42 48 32",
  ],
  [
    "#58ad55",
    "M48 32 Q24 16 11 42 Q30 30 48 32 Q44 10 24 13 Q40 20 48 32 Q54 8 74 14 Q58 20 48 32",
  ],
];

function well(stone: string, filling: string, heart: string): Drawing {
  const stones = [0, 1, 2, 3, 4, 5, 6, 7].map((index) => {
    const angle = (index * Math.PI) / 4;
    return disc(50 + 30 * Math.cos(angle), 70 + 16 * Math.sin(angle), 10 - (index % 3), 8);
  });
  return [
    [filling, disc(50, 70, 30, 16)],
    [`${SHADE}80`, stones.join(""), 3],
    [stone, stones.join("")],
    [heart, 50, 68, 22, 13, 1],
  ];
}

/** A drop, which stretches into a stream. */
function stream(edge: string, heart: string): Drawing {
  return [
    [edge, disc(50, 50, 42)],
    [heart, 44, 50, 32, 42, 1],
  ];
}

export const ART = {
  ...HUT_ART,
  alarm: badge("M50 14 L88 80 H12z", ALARM, "M50 36 V56 M50 72 v1", 11),
  threat: badge(
    "M50 12 Q76 46 76 62 a26 26 0 0 1 -52 0 Q24 46 50 12z",
    "#1a6be0",
    "M34 64 q8 -9 16 0 t16 0",
    6,
  ),
  flame: badge(
    "M52 10 Q78 40 76 62 a26 26 0 0 1 -52 0 Q24 48 32 36 L40 46 Q38 26 52 10z",
    "#ec5a14",
    "M50 58 q9 14 0 16 q-9 -2 0 -16",
    7,
  ),
  oak: roundTree("#2f7550", "#4a9a52", "#7dbd5c"),
  blossom: roundTree("#4f8a46", "#7fb54e", "#b5d66a"),
  palm: PALM,
  spring: [
    ...well("#b9b4b4", "#39bcd4", "#ffffff"),
    ["#e8fbff", "M50 68 V40 M50 50 Q40 26 30 48 M50 50 Q60 26 70 48", 5],
  ],
  vent: [["#ff7a2a", 50, 62, 48, 36, 0.6], ...well("#3a2c30", "#f2451a", "#ffe060")],
  sand: stream("#f0ab48", "#ffdc94"),
  water: stream("#4fc0e0", "#d8f8ff"),
  lava: stream("#ff8a24", "#ffe070"),
  rock: stream("#5f5860", "#948a88"),
  dot: sign("M50 50 h.1", 52, "#ffffff", `${SHADE}90`),
  dash: sign("M26 50 H74", 20, ALARM, "#ffffff"),
  swell: sign("M36 18 Q50 40 66 50 Q50 60 36 82", 12, "#ffffff", "#0b4a8070"),
  inrush: sign("M38 24 L64 50 L38 76", 16, ALARM, "#ffffff"),
  breach: sign(disc(50, 50, 32), 11, ALARM, "#ffffff"),
  puff: [["#ffffff", 50, 50, 48, 48, 1]],
  steam: [
    ["#a9b6cc", 54, 57, 44, 40, 0.8],
    ["#ffffff", 46, 44, 42, 38, 1],
  ],
  smoke: [["#4a4450", 50, 50, 48, 48, 0.8]],
  glow: [["#ff8a30", 50, 50, 48, 48, 1]],
  cloud: [
    ["#eef5fa", "M22 61 H78", 18],
    [
      "#ffffff",
      disc(42, 48, 18) + disc(62, 54, 15, 12) + disc(25, 58, 13, 9) + disc(76, 59, 13, 7),
    ],
  ],
  gull: [
    [`${SHADE}50`, "M8 44 Q32 26 50 58 Q68 26 92 44", 11],
    ["#ffffff", "M8 42 Q32 24 50 56 Q68 24 92 42", 9],
  ],
  fish: [
    ["#ffb347", "M92 50 Q62 20 28 46 L8 32 Q16 50 8 68 L28 54 Q62 80 92 50z"],
    ["#ffffff", "M60 37 Q54 50 60 63", 6],
    [SHADE, disc(76, 47, 3.5)],
  ],
  boat: [
    ["#ffffff", "M52 14 Q76 40 80 64 H52z"],
    ["#f3e4d6", "M47 24 Q28 46 24 64 H47z"],
    ["#d9553f", "M16 68 H86 Q80 80 70 80 H30 Q20 78 16 68z"],
  ],
} satisfies Record<string, Drawing>;

export type Art = keyof typeof ART;
