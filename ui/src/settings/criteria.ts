import type { Criterion } from "../lib/bindings";

/** The tag, year or rating that a criterion goes by. */
export function valueOf(criterion: Criterion): string | number {
  switch (criterion.code) {
    case "tag":
      return criterion.tag;
    case "born-from":
      return criterion.year;
    case "rating-below":
      return criterion.rating;
  }
}
