// Runs jobs side by side, each as soon as those that it needs have passed.
import { background } from "../setup/process.ts";

export interface Job {
  name: string;
  needs?: Job[];
  /** From 0 to 19. Work that nothing waits for takes only the processor time that is left over. */
  niceness?: number;
  work(): Promise<unknown>;
}

export type Outcome = "passed" | "failed" | "not run";

interface Running {
  name: string;
  output: string;
}

const progressMilliseconds = 30_000;

export async function runJobs(jobs: Job[]): Promise<Map<Job, Outcome>> {
  const schedule = new Schedule();
  const progress = setInterval(() => schedule.showProgress(), progressMilliseconds);
  const outcomes = await Promise.all(
    jobs.map(async (job) => [job, await schedule.outcomeOf(job)] as const),
  );
  clearInterval(progress);
  return new Map(outcomes);
}

class Schedule {
  private readonly startedAt = Date.now();
  private readonly outcomes = new Map<Job, Promise<Outcome>>();
  private readonly running = new Set<Running>();

  outcomeOf(job: Job): Promise<Outcome> {
    const outcome = this.outcomes.get(job) ?? this.runWhenReady(job);
    this.outcomes.set(job, outcome);
    return outcome;
  }

  showProgress(): void {
    for (const { name, output } of this.running) {
      const lastLine =
        output
          .trim()
          .split(/[\r\n]/)
          .at(-1) ?? "";
      this.say(`  ...   ${name}: ${lastLine.trim().slice(0, 100)}`);
    }
  }

  private async runWhenReady(job: Job): Promise<Outcome> {
    const needed = await Promise.all((job.needs ?? []).map((other) => this.outcomeOf(other)));
    if (needed.some((outcome) => outcome !== "passed")) {
      this.say(`NOT RUN ${job.name}`);
      return "not run";
    }
    return this.run(job);
  }

  private async run({ name, niceness = 0, work }: Job): Promise<Outcome> {
    const running: Running = { name, output: "" };
    const write = (text: string): void => {
      running.output += text;
    };
    let processorSeconds = 0;
    const charge = (seconds: number): void => {
      processorSeconds += seconds;
    };
    this.running.add(running);
    try {
      await background.run({ write, niceness, charge }, work);
      this.say(`ok      ${name} (${Math.round(processorSeconds)} s of processor time)`);
      return "passed";
    } catch (error) {
      this.say(
        `FAILED  ${name} (${Math.round(processorSeconds)} s)\n\n${running.output}${(error as Error).message}\n`,
      );
      return "failed";
    } finally {
      this.running.delete(running);
    }
  }

  private say(line: string): void {
    console.log(`${clock(Date.now() - this.startedAt).padStart(5)} ${line}`);
  }
}

function clock(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
