// Controls that name a `param` read and write the link's state, and a teacher can hide them.

import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useId, useState } from "preact/hooks";
import { message_of } from "../../wasm/text/errors.ts";
import { useApp } from "../app/state/app.ts";
import { type Hideable, type NameOf, read_value, type State } from "../app/state/schema.ts";
import { NumberInput } from "./NumberInput.tsx";
import { Problem } from "./text.tsx";

/** The controls that a view has drawn already, and that the figures below therefore leave out. */
export const DrawnAbove = createContext<readonly Hideable[]>([]);

function useShown(param: Hideable): boolean {
  const app = useApp();
  return !useContext(DrawnAbove).includes(param) && app.shows(param);
}

export const Controls = ({ children }: { children: ComponentChildren }) => (
  <div class="controls">{children}</div>
);

export function Button(props: {
  on_press(): void;
  primary?: boolean;
  quiet?: boolean;
  disabled?: boolean;
  children: ComponentChildren;
}) {
  const look = props.primary ? "primary" : props.quiet ? "quiet" : "";
  // Not the disabled attribute, which would drop the keyboard's focus when work starts.
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-disabled={props.disabled || undefined}
      onClick={() => props.disabled || props.on_press()}
    >
      {props.children}
    </button>
  );
}

/** A text field checked by the link's schema. After a refusal it shows the value that is in use. */
function useNumberInput(
  param: NameOf<number | null>,
  label: string,
  value: number | null,
  { id, along }: { id?: string; along?: Partial<State> | undefined } = {},
) {
  const app = useApp();
  const [refusal, set_refusal] = useState<string>();
  const problem_id = useId();
  useEffect(() => set_refusal(undefined), [value]);
  const enter = (text: string) => {
    try {
      app.set({ ...along, [param]: read_value(param, text, app.state, `“${label}”`) });
      set_refusal(undefined);
    } catch (error) {
      set_refusal(`${message_of(error)} It is still ${value}.`);
    }
  };
  const input = (label?: string) => (
    <NumberInput
      id={id}
      aria-label={label}
      aria-describedby={refusal && problem_id}
      value={String(value)}
      on_enter={enter}
    />
  );
  const problem = refusal && (
    <div id={problem_id}>
      <Problem>{refusal}</Problem>
    </div>
  );
  return { input, problem };
}

export function NumberField(props: {
  param: NameOf<number>;
  label: string;
  /** What else is set when the number changes. */
  along?: Partial<State> | undefined;
  children?: ComponentChildren;
}) {
  const app = useApp();
  const id = useId();
  const { input, problem } = useNumberInput(props.param, props.label, app.state[props.param], {
    id,
    along: props.along,
  });
  if (!useShown(props.param)) return null;
  return (
    <div class="control">
      <label for={id}>{props.label}</label>
      <div class="row">
        {input()}
        {props.children}
      </div>
      {problem}
    </div>
  );
}

export function SeedField(props: {
  param: NameOf<number>;
  label?: string;
  along?: Partial<State>;
}) {
  const { param, label = "Seed", along } = props;
  const app = useApp();
  if (!app.shows("seed")) return null;
  const another = () => (app.state[param] + 1 + Math.floor(Math.random() * 9998)) % 10_000;
  return (
    <NumberField param={param} label={label} along={along}>
      <Button on_press={() => app.set({ ...along, [param]: another() })}>New seed</Button>
    </NumberField>
  );
}

interface SliderProps<Value> {
  param: NameOf<number | null>;
  label: string;
  /** Whole numbers from the first to the second, with a field to type one in. */
  range?: [number, number];
  /** Or these values, in rising order, where null stands above them all. */
  stops?: readonly Value[];
  format?(value: Value): string;
}

export function Slider<Value extends number | null>(props: SliderProps<Value>) {
  const { param, label, range, stops = [], format = String } = props;
  const app = useApp();
  const id = useId();
  const held = app.state[param] as Value;
  const value = range ? (Math.min(held ?? 0, range[1]) as Value) : held;
  const { input, problem } = useNumberInput(param, label, value);
  if (!useShown(param)) return null;
  const height = (stop: Value) => stop ?? Number.POSITIVE_INFINITY;
  const [min, max] = range ?? [0, stops.length - 1];
  const place = range ? Number(value) : stops.filter((stop) => height(stop) < height(value)).length;
  const move = (settled: boolean) => (event: { currentTarget: HTMLInputElement }) => {
    const to = event.currentTarget.valueAsNumber;
    app.set({ [param]: range ? to : stops[to] }, settled);
  };
  return (
    <div class="control slider">
      <label for={id}>{label}</label>
      <div class="row">
        <input
          id={id}
          type="range"
          min={min}
          max={max}
          value={place}
          style={{ "--filled": `${(100 * (place - min)) / (max - min || 1)}%` }}
          aria-valuetext={format(value)}
          onInput={move(false)}
          onChange={move(true)}
        />
        {range ? input(`${label}, typed`) : <span class="value">{format(value)}</span>}
      </div>
      {problem}
    </div>
  );
}

export function Check(props: {
  label: string;
  checked: boolean;
  on_change(checked: boolean): void;
  is_switch?: boolean;
}) {
  return (
    <label class="check">
      <input
        type="checkbox"
        role={props.is_switch ? "switch" : undefined}
        checked={props.checked}
        onChange={(event) => props.on_change(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

export function Switch({ param, label }: { param: NameOf<boolean>; label: string }) {
  const app = useApp();
  if (!useShown(param)) return null;
  const on_change = (on: boolean) => app.set({ [param]: on });
  return <Check is_switch label={label} checked={app.state[param]} on_change={on_change} />;
}

/** A few options side by side. */
export function Options<Value extends string>(props: {
  label: string;
  value: Value;
  options: Partial<Record<Value, string>>;
  on_change(value: Value): void;
}) {
  const group = useId();
  return (
    <fieldset class="control">
      <legend>{props.label}</legend>
      <div class="options">
        {Object.entries<string | undefined>(props.options).map(([value, text]) => (
          <label key={value}>
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              onChange={() => props.on_change(value as Value)}
            />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Choice<Key extends NameOf<string>>(props: {
  param: Key;
  label: string;
  options: Partial<Record<State[Key], string>>;
}) {
  const app = useApp();
  if (!useShown(props.param)) return null;
  const on_change = (value: string) => app.set({ [props.param]: value });
  return <Options {...props} value={app.state[props.param]} on_change={on_change} />;
}

/** One of many options, each a value and its text. */
export function Select(props: {
  label: string;
  value: string;
  options: readonly (readonly [string, string])[];
  on_change(value: string): void;
}) {
  const id = useId();
  return (
    <div class="control">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        onChange={(event) => props.on_change(event.currentTarget.value)}
      >
        {props.options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Like `Choice`, in less room. */
export function Menu<Key extends NameOf<string>>(props: {
  param: Key;
  label: string;
  options: Partial<Record<State[Key], string>>;
}) {
  const { param, label } = props;
  const app = useApp();
  if (!useShown(param)) return null;
  const options = Object.entries(props.options as Record<string, string>);
  const on_change = (value: string) => app.set({ [param]: value });
  return <Select label={label} value={app.state[param]} options={options} on_change={on_change} />;
}
