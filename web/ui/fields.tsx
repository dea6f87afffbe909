import type { JSX } from "preact";

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  options: readonly { value: Value; label: string }[];
}

/** One of a few options, side by side. */
export function Choice<Value>(props: ChoiceProps<Value>): JSX.Element {
  return (
    <fieldset class="choice">
      <legend>{props.label}</legend>
      <div>
        {props.options.map(({ value, label }) => (
          <button
            key={label}
            type="button"
            aria-pressed={value === props.value}
            onClick={() => props.onChange(value)}
          >
            {label}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function Switch(props: FieldProps<boolean> & { note?: string }): JSX.Element {
  const { label, note, value, onChange } = props;
  return (
    <button
      class="switch"
      type="button"
      role="switch"
      aria-checked={value}
      onClick={() => onChange(!value)}
    >
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <span class="knob" />
    </button>
  );
}

interface SliderProps extends FieldProps<number> {
  min: number;
  max: number;
  step: number;
  /** The value in words, shown beside the label. */
  text?: string;
}

export function Slider({ label, text, onChange, ...range }: SliderProps): JSX.Element {
  return (
    <label class="slider">
      <span>{label}</span>
      <input
        {...range}
        type="range"
        aria-valuetext={text}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      {text && <span aria-hidden="true">{text}</span>}
    </label>
  );
}
