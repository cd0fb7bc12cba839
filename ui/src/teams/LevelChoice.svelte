<!-- @component An unrated player's level, set with one click and cleared with another. -->
<script lang="ts">
  import type { PersonId, PlayerForm } from "../lib/bindings";
  import { run } from "../lib/commands";
  import { t } from "../lib/words";
  import { LEVELS } from "./forms";

  const { player, form }: { player: PersonId; form: PlayerForm } = $props();
</script>

<div class="row gap-0" role="group" aria-label={t("players-level", { name: form.name })}>
  {#each LEVELS as level (level)}
    <button
      type="button"
      class="small"
      aria-pressed={form.level === level}
      onclick={() =>
        run({ command: "set-level", player, level: form.level === level ? null : level })}
    >
      {t(`choice-level-${level}`)}
    </button>
  {/each}
</div>

<style>
  button {
    height: 26px;
    padding-inline: var(--space-2);
    border-radius: var(--radius);
    color: var(--text-muted);
  }
  button:hover {
    background: var(--surface-sunken);
  }
  button[aria-pressed="true"] {
    background: var(--accent-soft);
    color: var(--text);
    font-weight: 600;
  }
</style>
