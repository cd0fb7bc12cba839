/** Puts a table on the clipboard, for a document and for a spreadsheet. */
import type { Result } from "../lib/backend";
import type { Clipping } from "../lib/bindings";
import { toast } from "../lib/toasts.svelte";
import { t } from "../lib/words";

export async function copyTable(asked: Promise<Result<Clipping>>): Promise<void> {
  const part = async (form: "html" | "text", type: string): Promise<Blob> => {
    const { value, failure } = await asked;
    if (failure) throw new Error(failure.message);
    return new Blob([value[form]], { type });
  };
  try {
    // WebKit allows the clipboard only during the click, so it is handed promises at once.
    const forms = {
      "text/html": part("html", "text/html"),
      "text/plain": part("text", "text/plain"),
    };
    await navigator.clipboard.write([new ClipboardItem(forms)]);
    toast(t("print-copied"));
  } catch {
    toast((await asked).failure?.message ?? t("print-not-copied"), "error");
  }
}
