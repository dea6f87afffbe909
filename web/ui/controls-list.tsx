import "./controls-list.css";
import type { JSX } from "preact";

export type Control = [input: string, action: string];

/** What each gesture and key does. */
export function ControlsList({ controls }: { controls: Control[] }): JSX.Element {
  return (
    <>
      <h3>Controls</h3>
      <dl class="controls-list">
        {controls.map(([input, action]) => (
          <div key={input}>
            <dt>{input}</dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
