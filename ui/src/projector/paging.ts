/** Deals lists into columns and pages, so that rows are as high as they can be. */

/** With more rows than this, names could not be read from the back of a room. */
const MOST_ROWS = 12;
/** A longer list gets larger type from two columns than from one. */
const MOST_IN_ONE_COLUMN = 8;

export interface Column<Item> {
  /** The index of the list that it is a part of. */
  list: number;
  items: Item[];
}

export interface Layout<Item> {
  rows: number;
  across: number;
  pages: Column<Item>[][];
}

function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, nth) => items.slice(nth * size, (nth + 1) * size));
}

/** Each list starts a column of its own, and columns are evenly filled. */
export function layOut<Item>(
  lists: readonly (readonly Item[])[],
  mostAcross: number,
): Layout<Item> {
  const longest = Math.max(1, ...lists.map((list) => list.length));
  const alone = lists.length === 1;
  const across = alone && longest <= MOST_IN_ONE_COLUMN ? 1 : mostAcross;
  const together = alone ? across : 1;
  const rows = Math.ceil(longest / (together * Math.ceil(longest / (MOST_ROWS * together))));
  const columns = lists.flatMap((all, list) => chunks(all, rows).map((items) => ({ list, items })));
  return { rows, across, pages: chunks(columns, across) };
}
