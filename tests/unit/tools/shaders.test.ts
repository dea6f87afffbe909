import { expect, test } from "vitest";
import { rename, shortNames } from "../../../tools/site/shader-names.ts";
import { stripShader } from "../../../tools/site/shaders.ts";

test("a stripped shader keeps its directives and the spaces that matter", () => {
  const source = "#define HALF (0.5) // why\n\n/* a\n b */\n  float x = a - -b * f(1, 2);\n";
  expect(stripShader(source)).toBe("#define HALF (0.5)\nfloat x=a - -b*f(1,2);\n");
  expect(stripShader("a;\nelse\nb;\n#define C {\nd;")).toBe("a;else\nb;\n#define C {\nd;\n");
});

test("names are shortened alike in every file, but for uniforms and built-in functions", () => {
  const sources = [
    "uniform float tide;float lift(float depth){return step(depth,tide);}",
    "void main(){float step=lift(1.);float tide=step;}",
  ];
  const names = shortNames(sources);
  expect(sources.map((source) => rename(source, names))).toEqual([
    "uniform float tide;float A(float B){return step(B,tide);}",
    "void main(){float step=A(1.);float tide=step;}",
  ]);
});
