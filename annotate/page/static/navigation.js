// Moving between tabs. The address remembers the tab and the open diagram, as in `#edit/12`.

const requests = new EventTarget();

/** The tab and the entry that the address names. */
function place() {
  const [tab, entry] = location.hash.slice(1).split("/");
  return { tab, entry: Number(entry) || null };
}

export function remember(tab, entry = null) {
  const address = new URL(location.href);
  address.hash = entry ? `${tab}/${entry}` : tab;
  history.replaceState(history.state, "", address);
}

export function showTab(tab) {
  document.getElementById(`tab-${tab}-button`)?.click();
}

export const isShown = (element) => element.offsetParent !== null;

const arrival = place();

/** Call `shown` each time that a tab comes into view. */
export function whenShown(tab, element, shown = () => {}) {
  let wasShown = false;
  new ResizeObserver(() => {
    if (isShown(element) && !wasShown) {
      remember(tab);
      shown();
    }
    wasShown = isShown(element);
  }).observe(element);
  if (arrival.tab === tab) showTab(tab);
}

/** The entry that the address named when the page was loaded. */
export const arrivalEntry = arrival.entry;

/** Open an entry in the editor or, with null, the next one in `order` that is still to do. */
export function openInEditor(entry, order = "added") {
  requests.dispatchEvent(new CustomEvent("edit", { detail: { entry, order } }));
  showTab("edit");
}

export function onEditRequest(open) {
  requests.addEventListener("edit", ({ detail }) => open(detail.entry, detail.order));
}
