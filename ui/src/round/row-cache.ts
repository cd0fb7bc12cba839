/**
 * Makes a function that swaps each unchanged row of a list for the previous list's object.
 * Svelte then redraws one row for a result, and not all of them.
 */
export function rowCache(): <Row>(rows: Row[]) => Row[] {
  let known = new Map<string, unknown>();
  return <Row>(rows: Row[]): Row[] => {
    const next = rows.map((row): [string, Row] => {
      const content = JSON.stringify(row);
      return [content, (known.get(content) as Row | undefined) ?? row];
    });
    known = new Map(next);
    return next.map(([, row]) => row);
  };
}
