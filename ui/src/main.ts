import "./styles/base.css";
import { getCurrentWindow } from "@tauri-apps/api/window";
import { mount, type Component } from "svelte";
import MainWindow from "./frame/MainWindow.svelte";
import Root from "./frame/Root.svelte";
import { ignoreDoubleClicks } from "./lib/double-clicks";
import { reportUncaughtFaults } from "./lib/faults";
import { connect } from "./lib/shell.svelte";
import ProjectorWindow from "./projector/ProjectorWindow.svelte";

/** What each window shows, by its label. */
const windows: Record<string, Component> = {
  main: MainWindow,
  projector: ProjectorWindow,
};

reportUncaughtFaults();
ignoreDoubleClicks();
void connect().then(() => {
  const content = windows[getCurrentWindow().label] ?? MainWindow;
  mount(Root, { target: document.body, props: { content } });
  document.getElementById("not-started")?.remove();
});
