/** How the table of settings describes a field. */
import type { Setting, Setup } from "../lib/bindings";
import { kronor } from "../lib/words";

/** Each setting's value, in the shape that a change to it is sent in. */
export type Values = { [Change in Setting as Change["setting"]]: Change["value"] };

export interface Field {
  kind: "text" | "date" | "number" | "switch" | "select" | "preset" | "form";
  setting: keyof Values;
  label: string;
  hint?: string;
  /** Makes a text field so many lines high. */
  rows?: number;
  /** What a number field that is left blank sets, if not `null`. */
  blank?: number | "refused";
  narrow?: boolean;
  inputmode?: "decimal";
  /** The text that a switch sets, where the setting is a text. Off is then blank. */
  on?: string;
  options?: { value: unknown; label: string }[];
}

type NameOf<Value> = {
  [Name in keyof Values]: Values[Name] extends Value ? Name : never;
}[keyof Values];
type Extras = Pick<Field, "rows" | "blank" | "narrow" | "on" | "inputmode">;
type Maker<Value> = (
  setting: NameOf<Value>,
  label: string,
  hint?: string,
  extras?: Extras,
) => Field;

function maker<Value>(kind: Field["kind"]): Maker<Value> {
  return (setting, label, hint, extras) => ({ kind, setting, label, hint, ...extras });
}

export const text = maker<string>("text");
export const date = maker<string | null>("date");
export const figure = maker<number | null>("number");
export const toggle = maker<boolean | string>("switch");

export function select<Name extends keyof Values, const Value extends Values[Name]>(
  setting: Name,
  label: string,
  values: Value[],
  labelOf: (value: Value) => string,
  hint?: string,
): Field {
  const options = values.map((value) => ({ value, label: labelOf(value) }));
  return { kind: "select", setting, label, hint, options };
}

export function valuesOf({ settings, order }: Setup): Values {
  const { rules, start, end, fee, series_points } = settings;
  return {
    ...settings,
    ...rules,
    order,
    target: rules.form.length,
    games: rules.form.length,
    by_games: rules.form.code === "games",
    start: start ?? "",
    end: end ?? "",
    fee: fee === null ? "" : kronor(fee),
    series_points: series_points === "score" ? series_points : series_points.join(", "),
  };
}
