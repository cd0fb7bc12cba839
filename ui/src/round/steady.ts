/**
 * Makes a filter for successive lists, which gives back the last list's object for each row that
 * has not changed. Svelte then redraws one row for a result, and not all of them.
 */
export function steadyRows(): <Row>(rows: Row[]) => Row[] {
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
