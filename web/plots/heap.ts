/**
 * The height of each dot's middle when dots of one diameter are heaped on a floor. Each takes the
 * lowest free spot above its place, so a later dot never moves an earlier one. All is in pixels.
 */
export function heaped(places: number[], diameter: number): number[] {
  const heights: number[] = [];
  for (const place of places) {
    const blocked = heights.flatMap((other, index): [number, number][] => {
      const reach = Math.sqrt(diameter ** 2 - ((places[index] as number) - place) ** 2);
      return reach > 0 ? [[other - reach, other + reach]] : [];
    });
    let height = diameter / 2;
    for (const [low, high] of blocked.sort(([a], [b]) => a - b)) {
      // The slack lets a dot sit in a gap that it fits exactly.
      if (height > low + 1e-6 && height < high) height = high;
    }
    heights.push(height);
  }
  return heights;
}
