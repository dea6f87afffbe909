// Every upright thing on an island, as shapes in a square 100 wide. A standing thing's foot is at
// (50, 76). Light comes from the left.

/** A fill, or with a width a stroke, of an SVG path. */
export type Shape = [colour: string, path: string, strokeWidth?: number];
/** A soft spot of a six-digit colour: its middle, its radii and its opacity there. */
export type Haze = [
  colour: string,
  x: number,
  y: number,
  across: number,
  down: number,
  alpha: number,
];
export type Drawing = (Shape | Haze)[];

function disc(x: number, y: number, across: number, down = across): string {
  const half = `a${across} ${down} 0 1 0`;
  return `M${x - across} ${y} ${half} ${2 * across} 0 ${half} ${-2 * across} 0z`;
}

const SHADE = "#26304f";
const TIMBER = "#5a3b2e";
const GROUND_SHADOW: Haze = [SHADE, 57, 80, 43, 17, 0.6];

const GABLE_WALL = "M20 50 L38 28 L56 55 V85 L20 79z";
const SIDE_WALL = "M56 55 L82 47 V74 L56 85z";
const ROOF = "M37 22 L66 15 Q76 34 89 48 L57 60 Q46 44 37 22z";
const EAVES = "M15 53 Q28 40 37 23 Q46 44 57 59";
const CHIMNEY = "M62 12 h9 v16 l-9 3z";
const WINDOW = "M29 72 V58 a8.5 9 0 0 1 17 2 V75z";
const DOOR = "M64 82 V66 q5 -7 10 -4 V77z";

interface Paintwork {
  gable: string;
  side: string;
  roof: string;
  eaves: string;
  window: string;
}

function cottage({ gable, side, roof, eaves, window }: Paintwork): Drawing {
  return [
    GROUND_SHADOW,
    [`${SHADE}70`, GABLE_WALL + SIDE_WALL + ROOF, 3],
    [gable, GABLE_WALL],
    [side, SIDE_WALL],
    [TIMBER, DOOR],
    [roof, ROOF],
    [`${eaves}60`, "M43 35 L72 26 M50 48 L80 38", 1.6],
    [eaves, EAVES, 5],
    [side, CHIMNEY],
    [eaves, "M61 12 h11", 3.5],
    [TIMBER, WINDOW, 4],
    [window, WINDOW],
    [TIMBER, "M37.5 50 V73 M29 62 L46 65", 1.5],
  ];
}

function litHut(roof: string, eaves: string): Drawing {
  const paintwork = { gable: "#fff8ec", side: "#d9cdc8", roof, eaves, window: "#ffd23e" };
  return [...cottage(paintwork), ["#ffd95e", 37, 64, 20, 20, 0.5]];
}

const DARK: Paintwork = {
  gable: "#98a0ad",
  side: "#747c8e",
  roof: "#5b6275",
  eaves: "#3d4356",
  window: "#20263a",
};

/** Walls with their tops gone, in a pool. */
const FLOODED: Drawing = [
  ["#3d8fb0a0", disc(52, 78, 42, 14)],
  [DARK.side, "M56 62 L64 55 L70 62 L82 50 V74 L56 85z"],
  [DARK.eaves, "M24 56 L50 48 L80 54 L56 70z"],
  [DARK.gable, "M20 52 L31 39 L36 49 L43 44 L49 58 L56 60 V85 L20 79z"],
  [DARK.window, WINDOW],
  [TIMBER, "M44 47 L58 27 L76 56 M58 27 L72 24", 3.5],
  ["#ffffff", "M14 81 q7 -5 14 1 t14 2 t14 2 t14 -4 t16 -5", 3],
];

/** A charred frame and its chimney. */
const BURNED: Drawing = [
  GROUND_SHADOW,
  ["#2b2528", "M16 80 Q30 62 48 70 Q68 60 86 75 Q56 92 16 80z"],
  ["#55494c", "M62 26 h10 v46 h-10z"],
  ["#2b2528", "M22 78 V52 L37 32 L45 44 M55 84 V58 M81 74 V56 M22 58 L40 61", 4.5],
  ["#ff6a2a", disc(36, 76, 3) + disc(62, 79, 2.5) + disc(49, 72, 2)],
];

/** A roof's peak in a heap of sand. */
const BURIED: Drawing = [
  GROUND_SHADOW,
  [DARK.gable, "M26 66 L39 44 L54 70z"],
  [DARK.roof, "M38 40 L66 34 L82 64 L54 72z"],
  [DARK.eaves, "M24 64 L38 41 L53 69", 5],
  [DARK.side, "M62 28 h9 v16 l-9 3z"],
  ["#f7c060", "M8 78 Q24 56 44 66 Q70 52 94 76 Q54 96 8 78z"],
];

/** Tipped on its side, over a hole. */
const UNDERMINED: Drawing = [
  [SHADE, 50, 80, 44, 15, 0.8],
  [DARK.side, "M30 40 L52 24 L74 44 L52 62z"],
  [DARK.gable, "M12 62 L32 38 L58 62 L60 86 L36 84z"],
  [DARK.roof, "M56 58 L78 42 L90 72 L62 88z"],
  [DARK.eaves, "M55 57 L62 87 L36 85", 5],
  [DARK.window, "M26 62 L35 52 L46 62 Q48 76 36 72z"],
  [TIMBER, "M16 56 L7 48 M30 39 L21 30 M50 25 L43 17", 4],
];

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

function stream(edge: string, heart: string): Drawing {
  return [
    [edge, disc(50, 50, 42)],
    [heart, disc(42, 44, 26)],
  ];
}

export const ART = {
  redHut: litHut("#e8604a", "#a83a33"),
  blueHut: litHut("#4a86d0", "#2c5494"),
  plumHut: litHut("#b060a8", "#753a76"),
  flooded: FLOODED,
  burned: BURNED,
  buried: BURIED,
  undermined: UNDERMINED,
  alarm: [
    ["#ffffff", "M50 14 L88 80 H12z", 18],
    ["#dc3328", "M50 14 L88 80 H12z", 7],
    ["#dc3328", "M50 14 L88 80 H12z"],
    ["#ffffff", "M50 36 V56 M50 72 v1", 11],
  ],
  threat: [
    ["#ffffff", "M50 10 Q78 46 78 62 a28 28 0 0 1 -56 0 Q22 46 50 10z", 12],
    ["#294dc7", "M50 10 Q78 46 78 62 a28 28 0 0 1 -56 0 Q22 46 50 10z"],
    ["#ffffff", "M34 64 q8 -9 16 0 t16 0", 6],
  ],
  oak: roundTree("#2f7550", "#4a9a52", "#7dbd5c"),
  blossom: roundTree("#4f8a46", "#7fb54e", "#b5d66a"),
  palm: PALM,
  spring: [
    ...well("#b9b4b4", "#39bcd4", "#ffffff"),
    ["#e8fbff", "M50 68 V40 M50 50 Q40 26 30 48 M50 50 Q60 26 70 48", 5],
  ],
  vent: [["#ff7a2a", 50, 62, 48, 36, 0.6], ...well("#3a2c30", "#f2451a", "#ffe060")],
  sand: stream("#e0a040", "#ffd27a"),
  water: stream("#4fc0e0", "#d8f8ff"),
  lava: stream("#f2501a", "#ffd850"),
  rock: stream("#5f5860", "#948a88"),
  dot: [
    ["#ffffff", disc(50, 50, 44)],
    ["#dc3328", disc(50, 50, 30)],
  ],
  puff: [["#ffffff", 50, 50, 48, 48, 1]],
  smoke: [["#4a4450", 50, 50, 48, 48, 0.8]],
  glow: [["#ff8a30", 50, 50, 48, 48, 1]],
  cloud: [
    ["#e6f1f8", `${disc(24, 60, 14, 10)}${disc(76, 61, 16, 9)}M24 52 H76 V70 H24z`],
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
