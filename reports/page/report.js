// The page: the verdict, what changed, the drivers, timings, then every result.

const VERDICTS = {
  pass: { tone: "pass", word: "Pass", meaning: "Nothing got worse" },
  fail: { tone: "fail", word: "Fail", meaning: "Something blocks this driver" },
  inconclusive: { tone: "unclear", word: "Inconclusive", meaning: "This run gives no verdict" },
};

function runFacts({ mode, machine, host, selection, started, duration_s: duration, id }) {
  return [
    `clgate ${mode}`,
    `${selection.tier} tier`,
    selection.filters?.length > 0 && `only ${selection.filters.slice(0, 5).join(", ")}` +
      (selection.filters.length > 5 ? ` and ${selection.filters.length - 5} more` : ""),
    selection.tags?.length > 0 && `tagged ${selection.tags.join(" or ")}`,
    selection.waived && "only waived cases",
    selection.failed_in && `only what failed in run ${selection.failed_in}`,
    selection.correctness_only && "without timings",
    selection.shards > 1 && `shard ${selection.shard}/${selection.shards}`,
    machine && `on ${machine}${host?.cpu ? ` (${host.cores} × ${host.cpu})` : ""}`,
    started?.replace("T", " ").replace("Z", " UTC"),
    duration > 0 && formatDuration(duration),
    `run ${id}`,
  ].filter(Boolean).join(" · ");
}

function driverLine(device, old) {
  const upgraded = old && old.driver_version !== device.driver_version;
  return html("p", {}, html("code", {}, device.key),
    device.board_name ? ` ${device.board_name} (${device.name}), driver ` : ` ${device.name}, driver `,
    html("b", {}, upgraded && `${old.driver_version} → `, device.driver_version));
}

function shareBar(groups) {
  return html("div", { class: "shares" }, [...groups].filter(([, results]) => results.length)
    .map(([{ tone, title }, { length }]) =>
      html("i", { class: tone, style: `flex-grow: ${length}`, title: `${title}: ${length}` })));
}

function verdictHeader(report, groups) {
  const { tone, word, meaning } = VERDICTS[report.verdict];
  return html("header", { class: `card ${tone}` },
    html("h1", {}, word, " ", html("span", {}, meaning)),
    html("p", { class: "totals" }, report.summary),
    shareBar(groups),
    report.devices.map((device) =>
      driverLine(device, report.old_devices.find((old) => old.key === device.key))),
    report.problems.map((problem) => html("p", { class: "callout unclear" }, problem)),
    report.waivers.filter(({ ticket, expired }) => expired || !ticket).map(({ expired, summary }) =>
      html("p", { class: `callout ${expired ? "unclear" : "muted"}` }, html("b", {}, "Waiver: "), summary)),
    report.notes.map((note) => html("p", { class: "callout muted" }, note)),
    html("p", { class: "muted" }, runFacts(report.run)));
}

function ticketSection({ tickets }) {
  const entriesTable = (entries) => pagedTable(["What", "State", "Owner", "Reason"], entries,
    (entry) => [excuseText(entry), standingText(entry), entry.owner, entry.reason]);
  return tickets.length > 0 && section("tickets", "Tickets", html("div", { class: "card list" },
    tickets.map((ticket) => ticketRow(ticket, () => entriesTable(ticket.entries)))));
}

function gapSection({ not_judged: gaps }) {
  return gaps.length > 0 &&
    section("gaps", "Not judged", card(html("ul", { class: "gaps" }, gaps.map((gap) => html("li", {}, gap)))));
}

function showReport(report) {
  const groups = byGroup(report.results);
  const showDevice = distinct(report.results.map((result) => result.device)).length > 1;
  const sourceOf = (result) => (showDevice ? `${result.name} on ${result.device}` : result.name);
  const search = report.results.length > 0 && searchSection(report.results, showDevice);
  const sections = [
    changeSection(report, showDevice),
    ticketSection(report),
    deviceSection(report),
    streamsSection(report.results),
    timingSection(report.results, sourceOf),
    accuracySection(report.results, sourceOf),
    gapSection(report),
    search.whole,
  ].filter(Boolean);
  const links = sections.map((one) => html("a", { href: `#${one.id}` }, one.firstChild.textContent));
  // Last, so that the plain summary stays if anything above throws.
  document.getElementById("plain").replaceWith(
    html("main", {}, verdictHeader(report, groups), html("nav", {}, links), sections));
  if (!search) return;
  search.follow();
  addEventListener("hashchange", search.follow);
  // A link to the address that the page has already makes no event of its own.
  addEventListener("click", ({ target }) => target.closest("a")?.href === location.href && search.follow());
}

showReport(JSON.parse(document.getElementById("data").textContent));
