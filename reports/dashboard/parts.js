// Words and small elements that several pages use.

const TONES = {
  pass: "pass", checks: "pass", skip: "muted", error: "unclear", inconclusive: "unclear",
  better: "improved",
};

// Red is only for what blocks.
function toneOf(status, blocks) {
  return TONES[status] ?? (blocks ? "fail" : "known");
}

function describeState(status, blocks) {
  return toneOf(status, blocks) === "known" ? `known ${status}` : status;
}

// What a search looks through, of a name and its failures.
function resultText({ name, failures }) {
  return [name, ...failures.map((failure) => describeState(...failure))].join(" ");
}

function badge(status, blocks = true) {
  const tone = toneOf(status, blocks);
  return html("span", { class: `badge ${tone}`, title: tone === "known" && "known: it does not block" }, status);
}

function describeCauses(causes) {
  return causes.map(({ what, from, to }) => {
    if (what === "case") return "the case changed";
    if (what === "driver_files") return "the driver's files changed";
    return `${formatKey(what).replace(/^[A-Z](?![A-Z]|penCL)/, (c) => c.toLowerCase())} ${from} → ${to}`;
  }).join(", ");
}

function isDriverChange(event) {
  return event.causes.some(({ what }) => /^(driver|kernel_module|firmware)/.test(what));
}

function describeChangeSize(change) {
  if (!(change.ratio > 0)) return change.worse ? "worse" : "better";
  if (change.ratio >= 2) return `×${formatRatio(change.ratio)}`;
  return `${change.ratio > 1 ? "+" : "−"}${Math.abs(Math.round((change.ratio - 1) * 100))}%`;
}

function describeChangeTime(change) {
  if (change.kind === "creep") return `crept from ${change.earliest} to ${change.latest}`;
  const range = change.earliest === change.latest ? "" : ` (${change.earliest} to ${change.latest})`;
  return `step on ${change.since.night}${range}`;
}

function describeChangeCause(change) {
  if (change.causes.length) return describeCauses(change.causes);
  return change.nearby.length ? `in that time: ${describeCauses(change.nearby)}` : "no known cause";
}

// A link came from a run's file, so only a web address or a relative one is followed.
// `within` is the address of a result on the run's page.
function runLink(moment, text = moment.night, within = "") {
  const safe = moment.link && /^(https?|file):$/.test(new URL(moment.link, location.href).protocol);
  if (!safe) return text;
  const href = moment.link + (moment.link.includes("#") ? "" : within);
  return html("a", { href, class: "run", title: `run ${moment.run}` }, text);
}

// To an entry's own result in the run of that moment.
function nightLink(moment, { name, device }) {
  return html("time", {}, runLink(moment, moment.night, resultAddress(name, device)));
}

function caseOfMetric(label) {
  return label.slice(0, label.lastIndexOf(":"));
}

function changeLink(change) {
  return runLink(change.since, describeChangeTime(change), resultAddress(caseOfMetric(change.metric), change.device));
}

function describeChangeLevels({ before, after, unit }) {
  return `${formatQuantity(before, unit)} → ${formatQuantity(after, unit)}`;
}

function deviceLink(entry, night) {
  return html("a", { href: address("device", { device: placeOf(entry), night }) }, placeOf(entry));
}

function resultLink(name) {
  return html("a", { class: "name", href: address("results", { name }) }, name);
}

function metricLink(metric, entry) {
  const href = address("trends", { metric, device: entry && placeOf(entry) });
  return html("a", { class: "name", href }, metric);
}

function nothing(text) {
  return card(html("p", { class: "muted" }, text));
}

function recentChangeMarks({ worse, better }) {
  const mark = (count, tone, word) =>
    count > 0 && html("small", { class: `changed ${tone}` }, `${word} on ${counted(count, "device")}`);
  return [mark(worse, "fail", "worse"), mark(better, "improved", "better")];
}

// Those that changed of late come first, then the gated ones.
function searchableMetrics(render) {
  const metrics = [...overview.metrics].sort((a, b) => !a.worse - !b.worse || !a.better - !b.better || !a.gated - !b.gated);
  const textOf = ({ label, worse, better, gated }) =>
    [label, worse && "worse changed", better && "better changed", gated && "gated"].filter(Boolean).join(" ");
  return searchable("Search the metrics", metrics, textOf, render);
}

function failuresTable(failures, withPlace) {
  const titles = ["", "Result", withPlace ? "Device" : null, "Since", "Driver", "Last passed", "Message"];
  return pagedTable(titles.filter(isPresent), failures, (failure) => [
    badge(failure.status, failure.blocks), resultLink(failure.name),
    withPlace ? deviceLink(failure, failure.since.night) : null,
    nightLink(failure.since, failure),
    [failure.since.driver, html("small", {}, describeCauses(failure.causes))],
    failure.last_good ? nightLink(failure.last_good, failure) : "–",
    [failure.message, failure.reason && html("small", {}, `Known: ${failure.reason}`)],
  ].filter(isPresent));
}

function changesTable(changes) {
  return pagedTable(["", "Metric", "Device", "Level", "When", "With"], changes, (change) => [
    html("b", { class: change.worse ? "fail" : "improved" }, describeChangeSize(change)),
    metricLink(change.metric, change), deviceLink(change, change.since.night),
    describeChangeLevels(change), changeLink(change), describeChangeCause(change),
  ]);
}
