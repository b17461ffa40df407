// What Back returns to: a page's searches, open rows, focus and scroll. The session keeps them for
// each entry of the browser's history, since a link to a run's report leaves this document.

let shownVisit;

function pathTo(node) {
  return node.parentElement ? [...pathTo(node.parentElement), [...node.parentElement.children].indexOf(node)] : [];
}

function nodeAt(path) {
  return path.reduce((node, place) => node?.children[place], document.documentElement);
}

// A browser that is set to keep no site data refuses the storage.
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

function endVisit() {
  const controls = [...document.querySelectorAll("[data-state]")].map((node) => [pathTo(node), node.dataset.state]);
  const view = { controls, focus: pathTo(document.activeElement), scroll: scrollY };
  if (shownVisit) withStorage((storage) => storage.setItem(shownVisit, JSON.stringify(view)));
}

// For a page that has just been drawn. Returns whether it had been visited.
function beginVisit() {
  if (!history.state) history.replaceState(Math.random(), "");
  shownVisit = `${overview.folder} ${history.state}`;
  const view = withStorage((storage) => JSON.parse(storage.getItem(shownVisit)));
  // A control lies less deep than those that it brings onto the page.
  for (const [path, state] of view?.controls.sort(([a], [b]) => a.length - b.length) ?? [])
    nodeAt(path)?.dispatchEvent(new CustomEvent("restore", { detail: state }));
  if (view) nodeAt(view.focus)?.focus({ preventScroll: true });
  scrollTo(0, view?.scroll ?? 0);
  return Boolean(view);
}

history.scrollRestoration = "manual";
addEventListener("pagehide", endVisit);
