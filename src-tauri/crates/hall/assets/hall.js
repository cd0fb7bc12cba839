// Keeps a page up to date. The server holds each question until the page has changed.

/** A little longer than the server holds a question. */
const POLL_TIMEOUT_MS = 32_000;
/** Spares the room's network when results come in a burst. */
const PAUSE_MS = 200;
const RETRY_MS = 2000;

const offline = document.getElementById("offline");
let asking = new AbortController();
/** The tournament that the address was meant for. */
let event = document.getElementById("page").dataset.event;

/** @param {string} name */
function cookie(name) {
  return new RegExp(`(?:^|; )${name}=(\\w+)`).exec(document.cookie)?.[1];
}

function markMyTeam() {
  if (cookie("chock-event") !== event) return;
  const rows = document.querySelectorAll(`[data-teams~="${cookie("chock-team")}"]`);
  for (const row of rows) row.classList.add("mine");
}

/** @param {string} html */
function show(html) {
  const next = new DOMParser().parseFromString(html, "text/html");
  const [page, old] = [next.getElementById("page"), document.getElementById("page")];
  if (!page) throw new Error("The answer is no page");
  if (page.dataset.version === old.dataset.version) return;
  event ??= page.dataset.event;
  // In another tournament, this team's or match's number is somebody else's.
  if (page.dataset.event && page.dataset.event !== event) return location.replace("/");
  const focused = document.activeElement?.getAttribute("href");
  old.replaceWith(page);
  document.title = next.title;
  markMyTeam();
  const link = [...document.links].find((link) => link.getAttribute("href") === focused);
  link?.focus({ preventScroll: true });
}

/** @param {AbortSignal} signal */
async function ask(signal) {
  const address = new URL(location.href);
  // After a break it asks for an answer at once, to learn that the server is back.
  const since = offline.hidden ? document.getElementById("page").dataset.version : "";
  address.searchParams.set("since", since);
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  const timer = setTimeout(giveUp, since ? POLL_TIMEOUT_MS : 2 * RETRY_MS);
  signal.onabort = giveUp;
  try {
    const response = await fetch(address, { signal: attempt.signal });
    // Another tournament is served, with another room code. Asking on would use up the tries.
    if (response.status === 403) {
      asking.abort();
      location.replace("/");
    } else if (response.status === 429) throw new Error("Too many tries");
    else if (response.status !== 204) show(await response.text());
  } finally {
    clearTimeout(timer);
  }
}

/** Starts over, since a question from before the phone slept may never be answered. */
async function follow() {
  asking.abort();
  const { signal } = (asking = new AbortController());
  while (!signal.aborted && !document.hidden) {
    const reached = await ask(signal).then(
      () => true,
      () => false,
    );
    if (signal.aborted) return;
    offline.hidden = reached;
    await new Promise((resolve) => setTimeout(resolve, reached ? PAUSE_MS : RETRY_MS));
  }
}

markMyTeam();
document.addEventListener("visibilitychange", follow);
addEventListener("pageshow", follow);
addEventListener("online", follow);
addEventListener("pagehide", () => asking.abort());
