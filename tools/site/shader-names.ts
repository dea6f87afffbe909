// Shaders are joined and linked by name, so one table of short names has to serve them all.

const word = /\w+/g;
const declaration = /\b(?:float|int|bool|void|[iu]?vec[234]|mat[234]) ([a-z]\w{3,})(\(?)/g;
const call = /(\w+)\(/g;
const uniform = /uniform \w+ (\w+)/g;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** A short name for each variable and function of these shaders, which must have no comments. */
export function shortNames(sources: string[]): Map<string, string> {
  const all = sources.join("\n");
  const kept = namesToKeep(all);
  const declared = new Set(found(all, declaration).filter((name) => !kept.has(name)));
  const uses = (name: string): number => all.split(new RegExp(`\\b${name}\\b`)).length;
  const commonestFirst = [...declared].sort((first, second) => uses(second) - uses(first));
  return new Map(commonestFirst.map((name, index) => [name, shortName(index)]));
}

export function rename(source: string, names: Map<string, string>): string {
  return source.replace(word, (name) => names.get(name) ?? name);
}

/** The page sets uniforms by name, and a variable may share its name with a built-in function. */
function namesToKeep(source: string): Set<string> {
  const defined = [...source.matchAll(declaration)].flatMap(([, name, bracket]) =>
    bracket ? name : [],
  );
  const builtIn = found(source, call).filter((name) => !defined.includes(name));
  return new Set(["main", ...builtIn, ...found(source, uniform)]);
}

function found(source: string, pattern: RegExp): string[] {
  return [...source.matchAll(pattern)].map(([, name = ""]) => name);
}

function shortName(index: number): string {
  return `${LETTERS[index % LETTERS.length]}${Math.floor(index / LETTERS.length) || ""}`;
}
