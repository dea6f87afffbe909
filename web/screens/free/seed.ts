export const LARGEST_SEED = 2 ** 32 - 1;

/** A seed as people type or paste one, with its digits grouped or not. Null if it is not one. */
export function parseSeed(text: string): number | null {
  const typed = text.normalize("NFKC").trim();
  const isWhole = /^(\d+|\d{1,3}([ ,.'’]\d{3})+)$/.test(typed);
  const seed = Number(typed.replace(/\D/g, ""));
  return isWhole && seed <= LARGEST_SEED ? seed : null;
}
