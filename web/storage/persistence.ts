/**
 * Asks the browser not to evict the saves. Firefox puts the question to the player, so this waits
 * until there is something worth keeping. Pages served over plain HTTP cannot ask.
 */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => undefined);
}
