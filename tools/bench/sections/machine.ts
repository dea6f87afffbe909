import { cpus, loadavg, type } from "node:os";
import type { Table } from "../report.ts";

export async function measure(): Promise<Table[]> {
  const processor = `${cpus()[0]?.model}, ${cpus().length} cores`;
  const engine = `Node ${process.versions.node} on ${type()} ${process.arch}`;
  const rows = [
    ["Processor", "Engine", "Load average"],
    [processor, engine, `${loadavg()[0]?.toFixed(1)}`],
  ];
  return [{ caption: "Measured on", rows }];
}
