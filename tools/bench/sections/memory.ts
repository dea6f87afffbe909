import { loadProbe } from "../probe/probe.ts";
import type { Table } from "../report.ts";

export async function measure(): Promise<Table[]> {
  const probe = await loadProbe();
  const body = [96, 192, 384, 512].map((size) => {
    const bytes = probe._islandBytes(size);
    return [`${size}`, (bytes / 1e6).toFixed(2), (bytes / size ** 2).toFixed(0)];
  });
  return [{ caption: "Memory of one island", rows: [["Size", "MB", "Bytes a cell"], ...body] }];
}
