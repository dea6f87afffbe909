/** Safari reads the address some time after the click. */
const KEEP_ADDRESS_MILLISECONDS = 30_000;

/** Hands the player a file. */
export function download(content: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MILLISECONDS);
}
