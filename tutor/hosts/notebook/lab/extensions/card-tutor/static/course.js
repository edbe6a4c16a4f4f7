// Dresses JupyterLab as a course while one of the course's notebooks is in front.

import { Lesson } from "./lesson.js";

const FOLLOW = "rendermime:handle-local-link";
const HOME = "start-here.ipynb";
// Each open notebook has a Python process of its own.
const MOST_OPEN = 5;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function activate(app, Widget) {
  const { commands, shell } = app;
  const { code, warning } = JSON.parse(document.getElementById("jupyter-config-data").textContent).cardTutor;
  const lessons = new Map(); // by panel, the most recently shown last
  const trail = [];
  let tools = false;

  const follow = (path, id = "") => commands.execute(FOLLOW, { path, id });
  const button = (label, onclick) => element("button", { type: "button", onclick }, label);
  const back = button("← Back", () => {
    trail.pop();
    commands.execute("docmanager:open", { path: trail.at(-1) });
  });
  const toggle = button("Show code", () => {
    tools = !tools;
    dress();
  });
  const home = button("♠ Course map", () => follow(HOME));
  const glossary = button("Glossary", () => follow("glossary.ipynb"));
  const node = element("nav", { id: "ct-bar", ariaLabel: "Course" }, back, home, glossary, toggle);
  shell.add(new Widget({ node }), "header");

  function lessonIn(panel) {
    const path = panel?.context?.path;
    if (!panel?.content?.model?.cells || !Object.hasOwn(code, path)) return undefined;
    if (!lessons.has(panel)) panel.disposed.connect(() => lessons.delete(panel));
    const lesson = lessons.get(panel) ?? new Lesson(panel, code[path]);
    lessons.delete(panel);
    lessons.set(panel, lesson);
    return lesson;
  }

  function dress() {
    const panel = shell.currentWidget;
    const lesson = lessonIn(panel);
    const reading = Boolean(lesson) && !tools;
    document.body.classList.toggle("ct-reading", reading);
    toggle.textContent = tools ? "Hide code" : "Show code";
    toggle.hidden = !lesson;
    back.disabled = trail.length < 2;
    if (reading) {
      shell.collapseLeft();
      shell.collapseRight();
    }
    for (const side of ["left", "right"]) {
      if (shell.isSideTabBarVisible(side) === reading) shell.toggleSideTabBarVisibility(side);
    }
    if (shell.isTopInSimpleModeVisible() === reading) shell.toggleTopInSimpleModeVisibility();
    for (const menu of shell.widgets("menu")) menu.parent.setHidden(reading);
    lesson?.ready.then(() => {
      panel.toolbar.setHidden(reading && !lesson.hasOpenCode);
      // One stray key would otherwise cut or add a cell.
      panel.content.node.toggleAttribute("data-lm-suppress-shortcuts", reading && !lesson.hasOpenCode);
      lesson.run();
    });
  }

  function turned() {
    const path = shell.currentWidget?.context?.path;
    if (path && path !== trail.at(-1)) trail.push(path);
    dress();
    for (const [panel, lesson] of [...lessons].slice(0, -MOST_OPEN)) {
      if (!panel.context.model.dirty && !lesson.hasOpenCode) panel.close();
    }
  }

  commands.commandExecuted.connect(async (_, { id, args, result }) => {
    if (id !== FOLLOW) return;
    await result;
    const panel = shell.currentWidget;
    if (panel?.context?.path === args.path) lessonIn(panel)?.goTo(args.id ?? "");
  });

  // JupyterLab follows the links in prose, but not those in a widget.
  shell.node.addEventListener("click", (event) => {
    const href = event.target.closest(".ct-widget a[href]")?.getAttribute("href");
    const [, path, fragment] = href?.match(/^([^:/#?]+\.ipynb)(#.*)?$/) ?? [];
    if (!path) return;
    event.preventDefault();
    if (document.fullscreenElement) document.exitFullscreen();
    follow(decodeURIComponent(path), fragment);
  });
  const keepProse = (event) => event.target.closest(".ct-reading .jp-RenderedMarkdown") && event.stopPropagation();
  shell.node.addEventListener("dblclick", keepProse, true);

  const { hash } = location;
  app.restored.then(() => {
    shell.currentChanged.connect(turned);
    turned();
    lessonIn(shell.currentWidget)?.goTo(hash);
    if (warning) commands.execute("apputils:notify", { message: warning, type: "warning", options: { autoClose: false } });
  });
}
