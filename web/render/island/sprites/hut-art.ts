// The huts, lit and lost.
import { type Drawing, disc, SHADE, TIMBER } from "./drawing.ts";

const GABLE_WALL = "M20 50 L38 28 L56 55 V85 L20 79z";
const SIDE_WALL = "M56 55 L82 47 V74 L56 85z";
const ROOF = "M37 22 L66 15 Q76 34 89 48 L57 60 Q46 44 37 22z";
const EAVES = "M15 53 Q28 40 37 23 Q46 44 57 59";
const CHIMNEY = "M62 12 h9 v16 l-9 3z";
const WINDOW = "M29 72 V58 a8.5 9 0 0 1 17 2 V75z";
const DOOR = "M64 82 V66 q5 -7 10 -4 V77z";

const WHITEWASH = "#fffaf0";
const SHADED_WALL = "#d8cbd0";
const OUTLINE = `${SHADE}60`;

function litWindow(pane: string, bars: string, x: number, y: number): Drawing {
  return [
    [TIMBER, pane, 4],
    ["#ffd23e", pane],
    [TIMBER, bars, 1.5],
    ["#ffe27a", x, y, 17, 17, 0.55],
  ];
}

function cottage(roof: string, eaves: string): Drawing {
  return [
    [OUTLINE, GABLE_WALL + SIDE_WALL + ROOF, 3],
    [WHITEWASH, GABLE_WALL],
    [SHADED_WALL, SIDE_WALL],
    [eaves, DOOR],
    [roof, ROOF],
    [`${eaves}60`, "M43 35 L72 26 M50 48 L80 38", 1.6],
    [eaves, EAVES, 5],
    [SHADED_WALL, CHIMNEY],
    [eaves, "M61 12 h11", 3.5],
    ...litWindow(WINDOW, "M37.5 50 V73 M29 62 L46 65", 37, 64),
  ];
}

/** Two storeys under a pointed roof. */
function tower(roof: string, eaves: string): Drawing {
  const [front, side] = ["M26 38 L56 44 V86 L26 80z", "M56 44 L76 37 V77 L56 86z"];
  return [
    [OUTLINE, front + side, 3],
    [WHITEWASH, front],
    [SHADED_WALL, side],
    [eaves, CHIMNEY],
    [eaves, "M62 83 V67 q4 -6 9 -4 V79z M57 49 Q54 26 50 5 Q62 28 83 38z"],
    [roof, "M19 39 Q40 27 50 5 Q54 26 57 49z"],
    [eaves, "M19 39 L57 48 L83 38", 3.5],
    ...litWindow("M33 71 V58 a8 8 0 0 1 16 2 V74z", "M41 51 V72 M33 62 L49 65", 41, 63),
  ];
}

/** A round house under a cone of straw. */
function roundhouse(straw: string, shaded: string): Drawing {
  const wall = "M22 52 H78 V76 a28 11 0 0 1 -56 0z";
  const cone = "M12 51 Q34 36 50 12 Q66 36 88 51 Q50 70 12 51z";
  return [
    [OUTLINE, wall + cone, 3],
    [WHITEWASH, wall],
    [SHADED_WALL, `M58 55 H78 V76 q-3 9 -20 11z${CHIMNEY}v10 h9 v-14`],
    [TIMBER, "M62 86 V70 q5 -6 10 -3 V83z"],
    ...litWindow(disc(40, 72, 8), "M40 64 V80 M32 72 H48", 40, 72),
    [straw, cone],
    [shaded, "M50 12 Q66 36 88 51 Q76 57 62 59 Q56 34 50 12z"],
    [shaded, "M14 51 Q50 69 86 51 M32 36 Q50 44 68 36", 3],
  ];
}

const DARK = {
  gable: "#98a0ad",
  side: "#747c8e",
  roof: "#5b6275",
  eaves: "#3d4356",
  window: "#20263a",
};

const TIDE = "M10 74 q7 -7 14 -1 t14 1 t14 2 t14 -3 t14 -4 t10 3";

/** Dark, with a hole in its roof and water up to the sill. */
const FLOODED: Drawing = [
  [DARK.gable, GABLE_WALL],
  [DARK.side, SIDE_WALL],
  [DARK.roof, "M37 22 L52 19 L54 33 L64 28 L68 37 L77 34 L89 48 L57 60 Q46 44 37 22z"],
  [DARK.eaves, `${EAVES} M52 19 L66 15 L77 34`, 4],
  [DARK.window, WINDOW],
  ["#3fa8d0e0", `${TIDE} Q92 90 52 92 Q12 90 10 74z`],
  ["#ffffff", TIDE, 3],
];

/** A charred frame and its chimney. */
const BURNED: Drawing = [
  ["#2b2528", "M16 80 Q30 62 48 70 Q68 60 86 75 Q56 92 16 80z"],
  ["#55494c", "M62 26 h10 v46 h-10z"],
  ["#2b2528", "M22 78 V52 L37 32 L45 44 M55 84 V58 M81 74 V56 M22 58 L40 61", 4.5],
  ["#ff6a2a", disc(36, 76, 3) + disc(62, 79, 2.5) + disc(49, 72, 2)],
];

/** A roof's peak in a heap of sand. */
const BURIED: Drawing = [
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

export const HUT_ART = {
  shade: [[SHADE, 60, 78, 40, 17, 0.6]],
  redHut: cottage("#ec654c", "#a83a33"),
  blueHut: tower("#5592dc", "#2c5494"),
  thatchedHut: roundhouse("#f2b544", "#b9772c"),
  greenHut: cottage("#33b5a4", "#1c6f70"),
  plumHut: tower("#c46cb4", "#7c3c7c"),
  flooded: FLOODED,
  burned: BURNED,
  buried: BURIED,
  undermined: UNDERMINED,
} satisfies Record<string, Drawing>;
