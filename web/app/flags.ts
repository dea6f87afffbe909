const query = new URLSearchParams(location.search);

/** The query flags, for trying the fallbacks and for measuring on a device. */
export const flags = {
  allowWebgl2: query.get("renderer") !== "canvas2d",
  allowSimd: query.get("simd") !== "0",
  showStats: query.get("stats") === "1",
};
