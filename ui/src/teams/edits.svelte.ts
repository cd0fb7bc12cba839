/** The open editors of a list of teams or players. One with changes stays until it is closed. */
import { draft } from "../lib/drafts.svelte";
import { toast } from "../lib/toasts.svelte";
import { t } from "../lib/words";

export interface Edit<Form> {
  name: string;
  /** The form as it was saved when the editor was opened. */
  seen: Form;
  form: Form;
}

const isChanged = ({ seen, form }: Edit<unknown>): boolean =>
  JSON.stringify(seen) !== JSON.stringify(form);

export class Edits<Form> {
  private readonly kept: Record<number, Edit<Form>>;

  /** `ids` gives all that can be edited now. Undo or another program may take one away. */
  constructor(name: string, ids: () => number[]) {
    this.kept = draft<Record<number, Edit<Form>>>(name, {}, (all) =>
      Object.values(all).some(isChanged),
    );
    $effect(() => {
      for (const [id, edit] of this.all().filter(([id]) => !ids().includes(id))) {
        if (isChanged(edit)) toast(t("teams-edit-gone", { name: edit.name }), "warning");
        this.close(id);
      }
    });
  }

  of(id: number): Edit<Form> | undefined {
    return this.kept[id];
  }

  open(id: number, name: string, form: Form): void {
    for (const [other, edit] of this.all()) if (!isChanged(edit)) this.close(other);
    this.kept[id] ??= { name, seen: structuredClone(form), form: structuredClone(form) };
  }

  close(id: number): void {
    Reflect.deleteProperty(this.kept, id);
  }

  private all(): [number, Edit<Form>][] {
    return Object.entries(this.kept).map(([id, edit]) => [Number(id), edit]);
  }
}
