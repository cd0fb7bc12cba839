import { beforeEach, expect, test } from "vitest";
import { dismiss, dismissOutdated, toast, toasts } from "../../ui/src/lib/toasts.svelte";
import { elapse } from "./shell";

const texts = () => toasts.map(({ text }) => text);

beforeEach(() => dismiss(() => true));

test("good news goes after six seconds, and a warning stays", async () => {
  toast("Saved");
  toast("Not saved", "warning");
  await elapse(5999);
  expect(texts()).toEqual(["Saved", "Not saved"]);
  await elapse(1);
  expect(texts()).toEqual(["Not saved"]);
});

test("a closed tournament leaves only what its closing led to, and that fades", async () => {
  toast("Old", "warning");
  await elapse(2001);
  toast("Typed text was dropped", "warning");
  dismissOutdated();
  expect(texts()).toEqual(["Typed text was dropped"]);
  await elapse(6000);
  expect(texts()).toEqual([]);
});
