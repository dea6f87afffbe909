// npm test                  every check and every suite
// npm test -- WORD...       those whose names hold one of the words, such as `island` or `tidy`
import { CommandError } from "../setup/process.ts";
import { checks, suites } from "../test/plan.ts";
import { runAndTally } from "../test/run.ts";

const words = process.argv.slice(2).map((word) => word.toLowerCase());
const all = [...checks, ...suites];
const named = all.filter(({ name }) => words.some((word) => name.toLowerCase().includes(word)));

if (words.length > 0 && named.length === 0) {
  throw new CommandError(`No such check. There are: ${all.map(({ name }) => name).join(", ")}.`);
}
await runAndTally(words.length > 0 ? named : all);
