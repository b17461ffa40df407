// Shows the page that the address names.

const PAGES = {
  morning: { title: "Overview", build: morningPage },
  vendors: { title: "Vendors", build: vendorsPage },
  trends: { title: "Trends", build: trendsPage },
  results: { title: "Results", build: resultsPage },
  tickets: { title: "Tickets", build: ticketsPage },
  features: { title: "Features", build: featuresPage },
  device: { build: devicePage },
};

// The frame stays from page to page, so that a link in it keeps the focus.
function showFrame() {
  document.body.replaceChildren(
    html("nav", { class: "pages" }, html("b", {}, "clgate"),
      Object.entries(PAGES).map(([name, { title }]) => title && html("a", { href: address(name) }, title)),
      overview.simulated && html("mark", { id: "simulated" }, "SIMULATED: this history holds made-up runs")),
    html("main", {}));
}

async function contentOf(name, fields) {
  try {
    return devices.length ? await PAGES[name].build(fields) : nothing("No device ran in that time.");
  } catch (error) {
    return html("p", { class: "callout unclear", id: "error" }, error.message);
  }
}

async function showPage() {
  const hash = location.hash, fields = new URLSearchParams(hash.slice(1));
  const name = Object.hasOwn(PAGES, fields.get("page")) ? fields.get("page") : "morning";
  const main = html("main", { "data-hash": hash }, await contentOf(name, fields));
  // The user may have moved on while the data came.
  if (hash !== location.hash) return;
  const former = document.querySelector("main"), hadFocus = former.contains(document.activeElement);
  endVisit();
  former.replaceWith(main);
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === address(name) ? "page" : null;
  const subject = fields.get("name") ?? fields.get("metric") ?? fields.get("device") ?? PAGES[name].title;
  document.title = `${subject} · clgate dashboard`;
  if (!beginVisit() && hadFocus) focusOn(main);
}

addEventListener("hashchange", showPage);
addEventListener("DOMContentLoaded", () => {
  showFrame();
  showPage();
});
