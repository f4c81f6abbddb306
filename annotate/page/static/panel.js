// Mounts a tab's module in its Gradio component, and gives it the server's handlers.

const MAX_UPLOAD_BYTES = 500_000_000;
const OFFLINE = "The server can't be reached. Check that it is running, then try again.";
const styles = new Map();

/** A tab's module exports `mount(element, call)`, and `styles`: the stylesheets that it needs. */
export async function mountPanel(path, element, server) {
  const module = await import(`./${path}`);
  await Promise.all(["controls", ...module.styles].map(loadStyle));
  const root = document.createElement("div");
  root.className = "gg";
  element.append(root);
  module.mount(root, (name, fields = {}, files = null) => call(server, name, fields, files));
}

/** A call's reply, with a lost connection as one more `error`. */
export const orError = (reply) => reply.catch((error) => ({ error: error.message }));

/** Rejects when no reply came, in which case the handler may or may not have run. */
async function call(server, name, fields, files) {
  const reply = await server[`call_${name}`](files ? withFiles(fields, files) : fields);
  if (reply === undefined) throw new Error(OFFLINE);
  return reply;
}

function withFiles(fields, files) {
  const packed = new Blob(files);
  if (packed.size > MAX_UPLOAD_BYTES) {
    throw new Error(`An upload holds at most ${MAX_UPLOAD_BYTES / 1e6} MB.`);
  }
  const contents = files.map((file) => [file.webkitRelativePath || file.name, file.size]);
  const data = { packed, contents: JSON.stringify(contents), fields: JSON.stringify(fields) };
  return { binary: true, data };
}

function loadStyle(name) {
  if (!styles.has(name)) {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = new URL(`./styles/${name}.css`, import.meta.url);
    styles.set(name, new Promise((resolve) => (link.onload = link.onerror = resolve)));
    document.head.append(link);
  }
  return styles.get(name);
}
