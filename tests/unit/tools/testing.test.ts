import { expect, test, vi } from "vitest";
import { declaredNames, packIntoBatches, withOwnPlaces } from "../../../tools/test/batches.ts";
import { runJobs } from "../../../tools/test/jobs.ts";
import { tallyJob, tallyReport } from "../../../tools/test/tally.ts";

const report = `<testsuite>
  <testcase name="passes"/>
  <testcase name="fails twice"><failure/><failure/></testcase>
  <testcase name="throws"><error/></testcase>
  <testcase name="skips"><skipped/></testcase>
</testsuite>`;

test("a report is counted by test, not by failure", () => {
  expect(tallyReport(report)).toEqual({ passed: 1, failed: 2, skipped: 1 });
});

test("a suite fails if it crashed, was not run or found no test", () => {
  const onePass = '<testcase name="passes"/>';
  expect(tallyJob("passed", onePass).failed).toBe(0);
  expect(tallyJob("failed", onePass).failed).toBe(1);
  expect(tallyJob("not run", "").failed).toBe(1);
  expect(tallyJob("passed", "").failed).toBe(1);
});

test("a job runs once, and a failure stops only the jobs that need it", async () => {
  vi.spyOn(console, "log").mockImplementation(() => {});
  const build = { name: "build", work: vi.fn(async () => {}) };
  const broken = { name: "broken", work: () => Promise.reject(new Error("no")) };
  const jobs = [[build], [build, broken], [build]].map((needs) => ({
    name: "suite",
    needs,
    work: async () => {},
  }));

  expect([...(await runJobs(jobs)).values()]).toEqual(["passed", "not run", "passed"]);
  expect(build.work).toHaveBeenCalledOnce();
});

test("only files that define different names and parse alike are linted together", () => {
  const text =
    "namespace {\nconstexpr int kSize = 3;\nstruct Cell {\n  int x;\n};\nvoid tick() {}\n}";
  expect(declaredNames(`${text}\nvoid Island::step() {}`)).toEqual(["kSize", "Cell", "tick"]);

  const batches = packIntoBatches([
    { path: "a", text, flags: [] },
    { path: "b", text: "void tick() {}", flags: [] },
    { path: "c", text: "void tock() {}", flags: [] },
    { path: "d", text: "", flags: ["-DTEST"] },
  ]);
  expect(batches.map((batch) => batch.map(({ path }) => path).join(""))).toEqual(["ac", "b", "d"]);
});

test("a finding in joined files is reported at its own file and line", () => {
  const batch = [
    { path: "a", text: "1\n2\n" },
    { path: "b", text: "1\n2\n3\n" },
  ];
  expect(withOwnPlaces("all:2:7: x\nall:4:1: y", "all", batch)).toBe("a:2:7: x\nb:2:1: y");
});
