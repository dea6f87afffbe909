import "./scorecard.css";
import type { JSX } from "preact";
import { counted } from "../island/words.ts";
import { scoreOf } from "./score.ts";
import { marksOf, type Scored, survivalRows } from "./share-text.ts";

/** A run's score, beside a row of squares for each hut. */
export function Scorecard({ run, rival }: { run: Scored; rival?: Scored }): JSX.Element {
  const score = scoreOf(run.litByWave);
  const notes = [`${Math.floor(run.sandLeft)} sand to spare`, ...marksOf(run)];
  const lasted = run.wavesSurvivedByHut.map((waves) => counted(waves, "wave")).join(", ");
  return (
    <div class="scorecard">
      <p class="score">
        <b>{score}</b> <small>{score === 1 ? "point" : "points"}</small>
      </p>
      <div class="squares" role="img" aria-label={`The huts lasted ${lasted}.`}>
        {survivalRows(run).map((row, hut) => (
          <div key={hut}>
            {row.map((lit, wave) => (
              <span key={wave} class={lit ? "lit" : undefined} />
            ))}
          </div>
        ))}
      </div>
      <small>{notes.join(" · ")}</small>
      {rival && <WaveByWave own={run.litByWave} theirs={rival.litByWave} />}
    </div>
  );
}

function WaveByWave({ own, theirs }: { own: number[]; theirs: number[] }): JSX.Element {
  const waves = Array.from({ length: Math.max(own.length, theirs.length) }, (_, wave) => wave);
  const row = (name: string, litByWave: number[]): JSX.Element => (
    <tr>
      <th scope="row">{name}</th>
      {waves.map((wave) => (
        <td key={wave}>{litByWave[wave] ?? 0}</td>
      ))}
      <td class="total">{scoreOf(litByWave)}</td>
    </tr>
  );
  return (
    <table class="wave-by-wave" aria-label="Huts lit after each wave, and the score">
      <tbody>
        {row("You", own)}
        {row("Them", theirs)}
      </tbody>
    </table>
  );
}
