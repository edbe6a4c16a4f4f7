// Keeps one of the course's notebooks live. It runs only code that the course itself ships in that notebook.

const sourceOf = (cell) => cell.sharedModel.getSource();

export class Lesson {
  #own;
  #ranIn = null;
  #heading = "";

  constructor(panel, code) {
    this.panel = panel;
    this.#own = new Set(code);
    panel.addClass("ct-lesson");
    this.ready = panel.context.ready.then(() => this.#start());
  }

  /** Whether the reader is meant to type here. */
  get hasOpenCode() {
    return this.panel.content.widgets.some((cell) => cell.model.type === "code" && !cell.inputHidden);
  }

  #start() {
    const { panel } = this;
    const session = panel.sessionContext;
    this.#ignoreOutputs();
    session.kernelChanged.connect(() => this.run());
    session.statusChanged.connect((_, status) => {
      if (status.endsWith("restarting")) this.#ranIn = null;
      if (status === "idle") this.run();
    });
    // Tables arrive above the heading that a link named, so hold it in view until the reader moves.
    const settle = new ResizeObserver(() => this.#heading && this.#showHeading());
    for (const cell of panel.content.widgets) settle.observe(cell.node);
    for (const type of ["wheel", "pointerdown", "keydown"]) {
      panel.node.addEventListener(type, () => (this.#heading = ""), { capture: true, passive: true });
    }
    this.run();
  }

  /** Playing changes only the outputs, and that is no work to be saved. */
  #ignoreOutputs() {
    const { context } = this.panel;
    const sources = () => JSON.stringify([...context.model.cells].map(sourceOf));
    let saved = sources();
    context.saveState.connect((_, state) => state === "completed" && (saved = sources()));
    context.model.stateChanged.connect((model, { name, newValue }) => {
      if (name === "dirty" && newValue) queueMicrotask(() => sources() === saved && (model.dirty = false));
    });
  }

  async run() {
    const { content, sessionContext } = this.panel;
    await sessionContext.ready;
    const kernel = sessionContext.session?.kernel;
    await kernel?.info;
    if (!kernel || this.#ranIn === kernel || !this.panel.isVisible) return;
    this.#ranIn = kernel;
    const cells = content.widgets.filter(({ model }) => model.type === "code" && this.#own.has(sourceOf(model)));
    this.panel.addClass("ct-dealing");
    await Promise.allSettled(cells.map((cell) => this.#runCell(cell, kernel)));
    this.panel.removeClass("ct-dealing");
  }

  // JupyterLab's own commands would move the selection and scroll the page.
  async #runCell(cell, kernel) {
    const { model, node, outputArea } = cell;
    node.style.minHeight = `${node.offsetHeight}px`; // a restart keeps the reader's place
    model.trusted = true;
    outputArea.future = kernel.requestExecute({ code: sourceOf(model), stop_on_error: false }, false);
    await outputArea.future.done;
    setTimeout(() => (node.style.minHeight = ""), 2000);
  }

  /** Scrolls to a heading, or to the top. */
  async goTo(fragment) {
    await this.ready;
    this.#heading = decodeURIComponent(fragment.replace("#", "")).toLowerCase();
    this.#showHeading();
  }

  #showHeading() {
    const { content } = this.panel;
    const named = ({ id, dataset }) => (id || dataset.jupyterId)?.toLowerCase() === this.#heading;
    const heading = [...content.node.querySelectorAll(".jp-MarkdownCell :is(h1, h2, h3, h4)")].find(named);
    if (heading) heading.scrollIntoView({ block: "start" });
    else content.outerNode.scrollTop = 0;
  }
}
