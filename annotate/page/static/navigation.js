// Moving between tabs. The address remembers the tab and the open diagram, as in `#edit/12`.
// Gradio mounts a tab when it is first shown, so a request to the editor waits here until then.

const [arrivalTab, arrivalEntry] = location.hash.slice(1).split("/");
let editRequest = Number(arrivalEntry) ? { entry: Number(arrivalEntry) } : null;
showTab(arrivalTab);

export function remember(tab, entry = null) {
  const address = new URL(location.href);
  address.hash = entry ? `${tab}/${entry}` : tab;
  history.replaceState(history.state, "", address);
}

export function showTab(tab) {
  document.getElementById(`tab-${tab}-button`)?.click();
}

export const isShown = (element) => element.offsetParent !== null;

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
}

/** Open an entry in the editor or, with null, the next one that is still to do. */
export function openInEditor(entry, notice = "") {
  editRequest = { entry, notice };
  showTab("edit");
}

export function takeEditRequest() {
  const taken = editRequest;
  editRequest = null;
  return taken;
}
