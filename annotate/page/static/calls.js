// Calling the server's handlers. `calls.py` and `routes.py` are the other side.

const OFFLINE = "The server can't be reached.";
const ASK_FIRST_BYTES = 5_000_000;
const FRAME_WAIT_MS = 2000;
const TOO_LARGE = 413;
const KEY_NAME = "geogloss-visitor";

/** The secret that opens this visitor's workspace. A framed page can't count on cookies. */
export const visitor = loadKey();

/**
 * The handler's reply, which has the `file` of a download. `onProgress` gets a model's updates, and
 * `signal` stops it. Rejects when the call can be made again: the handler may or may not have run.
 */
export async function call(name, fields = {}, files = null, { signal, onProgress } = {}) {
  const listed = files?.map((file) => [file.webkitRelativePath || file.name, file.size]);
  const head = `${JSON.stringify({ fields, files: listed }, wellFormed)}\n`;
  const body = new Blob([head, ...(files ?? [])]);
  const headers = { ...(onProgress && (await gpuQuota())), "X-GeoGloss-Key": visitor.key };
  const send = async (address, request) => {
    const url = new URL(`../${address}`, import.meta.url);
    const unanswered = () => Promise.reject(signal?.aborted ? signal.reason : new Error(OFFLINE));
    const response = await fetch(url, { headers, signal, ...request }).catch(unanswered);
    const reply = await read(response, onProgress).catch(unanswered);
    if (response.ok || response.status === TOO_LARGE) return reply;
    throw new Error(reply.error ?? OFFLINE);
  };
  const asked = body.size > ASK_FIRST_BYTES && (await send(`${name}?bytes=${body.size}`));
  return asked.error ? asked : send(name, { method: "POST", body });
}

const wellFormed = (_, value) => value?.toWellFormed?.() ?? value;

async function read(response, onProgress) {
  if (response.headers.get("Content-Type")?.startsWith("text/event-stream")) {
    return follow(response.body, onProgress);
  }
  const replyBytes = Number(response.headers.get("X-Reply-Bytes"));
  if (!replyBytes) return response.json();
  const whole = await response.blob();
  return { ...JSON.parse(await whole.slice(0, replyBytes).text()), file: whole.slice(replyBytes) };
}

async function follow(body, onProgress) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ;) {
    const { value, done } = await reader.read();
    if (done) throw new Error("The stream ended without a reply.");
    const events = (rest + value).split("\n\n");
    rest = events.pop();
    for (const event of events) {
      const { update, reply } = JSON.parse(event.slice("data:".length));
      if (reply) return reply;
      if (update) onProgress?.(update);
    }
  }
}

/** On ZeroGPU, the Hub's frame round the page gives the headers that name its user's quota. */
function gpuQuota() {
  if (!window.supports_zerogpu_headers) return null; // Gradio's client has asked the frame
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    parent.postMessage("zerogpu-headers", "https://huggingface.co", [port2]);
    setTimeout(resolve, FRAME_WAIT_MS);
  });
}

function loadKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    if (!localStorage.getItem(KEY_NAME)) localStorage.setItem(KEY_NAME, fresh);
    return { key: localStorage.getItem(KEY_NAME), isKept: true };
  } catch {
    return { key: fresh, isKept: false };
  }
}
