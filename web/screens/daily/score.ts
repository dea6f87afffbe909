/** Each lit hut scores a point after every wave. */
export function scoreOf(litByWave: number[]): number {
  return litByWave.reduce((sum, lit) => sum + lit, 0);
}
