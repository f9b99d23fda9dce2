// Checks of what comes back from storage, where anything may have been written.

export type Shape<Value> = (value: unknown) => value is Value;
export type Shaped<Check> = Check extends Shape<infer Value> ? Value : never;

export const a_text = (value: unknown): value is string => typeof value === "string";
export const a_flag = (value: unknown): value is boolean => typeof value === "boolean";
export const a_number = (value: unknown): value is number => Number.isFinite(value);

export const a_count = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;

export const one_among =
  <const Value>(choices: readonly Value[]): Shape<Value> =>
  (value): value is Value =>
    choices.includes(value as Value);

export const maybe =
  <Value>(shape: Shape<Value>): Shape<Value | undefined> =>
  (value): value is Value | undefined =>
    value === undefined || shape(value);

export const a_list_of =
  <Item>(shape: Shape<Item>): Shape<Item[]> =>
  (value): value is Item[] =>
    Array.isArray(value) && value.every(shape);

export const with_fields =
  <Value>(fields: { [Name in keyof Value]: Shape<Value[Name]> }): Shape<Value> =>
  (value): value is Value =>
    value instanceof Object &&
    Object.entries<Shape<unknown>>(fields).every(([name, shape]) =>
      shape(Reflect.get(value, name)),
    );

/** A value that `check` does not refuse. */
export const accepted_by =
  <Value>(check: (value: unknown) => Value): Shape<Value> =>
  (value): value is Value => {
    try {
      check(value);
      return true;
    } catch {
      return false;
    }
  };
