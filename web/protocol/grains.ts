// What the page and the worker say to each other about the Grains sandbox.

export interface GrainsSpec {
  mode: "grains";
}

export interface GrainsHand {
  x: number;
  y: number;
}

export type GrainsCommand = { kind: "clear" };

export interface GrainsStatus {
  step: number;
}
