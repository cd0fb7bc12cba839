<!-- @component The minutes that are left, or the last seconds. "19:58" would be read as the time of day. -->
<script lang="ts">
  /** `ends` is in milliseconds since 1970. */
  const { ends }: { ends: number } = $props();
  let seconds = $state(0);

  $effect.pre(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const tick = (): void => {
      const left = Math.max(0, ends - Date.now());
      seconds = Math.ceil(left / 1000);
      if (left > 0) timer = setTimeout(tick, left % 1000 || 1000);
    };
    tick();
    return () => clearTimeout(timer);
  });
</script>

<span class="figures" role="timer">
  {seconds >= 60 ? `${Math.ceil(seconds / 60)} min` : `${seconds} s`}
</span>
