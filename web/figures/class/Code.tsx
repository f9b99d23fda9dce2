/** A class code. Its name is set apart, or a name written from right to left would reorder it. */
export function Code({ code, look }: { code: string; look?: string }) {
  const [, start = code, name, end] = /^([^-]*-)(.*)(-[^-]*)$/.exec(code) ?? [];
  return (
    <code class={look} dir="ltr">
      {start}
      <bdi>{name}</bdi>
      {end}
    </code>
  );
}
