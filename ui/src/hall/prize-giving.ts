/** The steps of the prize-giving. */
import { callOrToast } from "../lib/backend";
import { run } from "../lib/commands";

/** A pinned scene would hide the prize, so the projector goes back to following the tournament. */
export async function revealPrize(all: boolean): Promise<void> {
  if (!(await run({ command: "reveal-prize", all }))) return;
  const projection = (await callOrToast("projector_state"))?.projection;
  if (!projection?.pinned) return;
  await callOrToast("set_projection", { projection: { ...projection, pinned: null } });
}

export async function hidePrize(): Promise<void> {
  await run({ command: "hide-prize" });
}
