// The container that JupyterLab expects of a prebuilt extension. It is short enough to need no bundler.
{
  const here = document.currentScript.src;
  const style = Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL("course.css", here) });
  document.head.append(style);
  let packages;
  const shared = async (name) => (await Object.values(packages[name])[0].get())();

  (window._JUPYTERLAB ??= {})["card-tutor"] = {
    init(scope) {
      packages = scope;
    },
    async get() {
      const { activate } = await import(new URL("course.js", here));
      const { Widget } = await shared("@lumino/widgets");
      return () => ({ id: "card-tutor:course", autoStart: true, activate: (app) => activate(app, Widget) });
    },
  };
}
