// Lists of results, each opening to its explanation.

// In the order of the other reports. A result belongs to the first that holds.
const GROUPS = [
  { id: "blocking", title: "Blocking", tone: "fail", holds: (r) => r.blocks },
  { id: "exempt", title: "Waived or allowed", tone: "unclear", holds: (r) => r.exempt },
  { id: "unclear", title: "No verdict", tone: "unclear", holds: (r) => r.change === "inconclusive" },
  { id: "known", title: "Known failures", tone: "known", holds: (r) => r.known },
  { id: "improved", title: "Improved", tone: "improved", holds: (r) => r.change === "improved" },
  { id: "drifted", title: "Changed within bounds", tone: "unclear", holds: (r) => r.drift },
  { id: "passed", title: "Passed", tone: "pass", holds: (r) => r.status === "pass" },
  { id: "skipped", title: "Skipped", tone: "muted", holds: () => true },
];

function groupOf(result) {
  return GROUPS.find(({ holds }) => holds(result));
}

function byGroup(results) {
  const groups = new Map(GROUPS.map((group) => [group, []]));
  for (const result of results) groups.get(groupOf(result)).push(result);
  return groups;
}

// Red is only for what blocks.
function failureTone(result) {
  return result.blocks ? "fail" : result.known && !result.exempt ? "known" : "unclear";
}

function linkTo(result, text) {
  return html("a", { href: resultAddress(result.name, result.device) }, text);
}

// As wording_label in the harness.
function labelOf(result) {
  if (result.change === "missing") return "missing";
  if (result.name.startsWith("capability/") && !result.hash) return "lost";
  if (result.status !== "pass") return result.status;
  if (result.change === "inconclusive") return "unclear";
  if (result.drift && result.change !== "improved") return "changed";
  if (!result.blocks && !result.exempt) return "pass";
  return Object.values(result.metrics ?? {}).some((metric) => metric.speed === "slower") ? "slower" : "worse";
}

function evidenceFacts(evidence = {}) {
  return Object.entries(evidence).filter(([key]) => key !== "timeline").map(([key, value]) => {
    if (key === "pictures") return [formatKey(key), picturesOf(value)];
    const text = typeof value === "string" ? value : JSON.stringify(value);
    return [formatKey(key), text.includes("\n") ? html("pre", {}, text) : html("code", {}, text)];
  });
}

function resultDetails(result) {
  const facts = [
    ["What happened", result.message],
    ["Does not block", result.exempt],
    ["Changed", !result.message.includes(result.drift) && result.drift],
    ["Baseline says", result.unreviewed ? "accepted with no reason: unreviewed" : result.reason],
    ["The case", result.description],
    ["Specification", result.spec],
    ...evidenceFacts(result.evidence),
    ["Device", result.device + (result.duration_s ? `; took ${formatDuration(result.duration_s)}` : "") +
      (result.old_status ? `; old side: ${result.old_status}` : "")],
    ["Run it again", result.rerun && copyable(result.rerun)],
    [linkTo(result, "Link"), copyable(new URL(resultAddress(result.name, result.device), location.href).href)],
  ];
  return html("div", {}, html("dl", {}, facts.filter(([, value]) => value)
    .map(([label, value]) => [html("dt", {}, label), html("dd", {}, value)])), timingDetails(result));
}

function resultRow(result, showDevice, open) {
  const change = result.unreviewed ? "unreviewed" : result.known ? "known" : result.change;
  const isNews = result.blocks || !["same", "new"].includes(change);
  return disclosure({ class: "result" }, [
    html("span", { class: `badge ${groupOf(result).tone}` }, labelOf(result)),
    html("span", { class: "name" }, result.name, showDevice && html("small", {}, result.device)),
    html("span", { class: "message" }, result.exempt || (result.known && result.reason) || result.message),
    html("span", { class: "change" }, isNews && change),
  ], () => resultDetails(result), open);
}

function resultList(results, { showDevice, firstPage, opened = 0 }) {
  const list = html("div", {});
  const more = paged(list, results, (result, i) => resultRow(result, showDevice, i < opened), firstPage);
  return html("div", { class: "card list" }, list, more);
}

// Results that look as if they had one cause are one row, which opens to them.
function causeRow({ title, results: indexes }, results, showDevice, open) {
  const first = results[indexes[0]];
  if (indexes.length === 1) return resultRow(first, showDevice, open);
  return disclosure({ class: "cause" }, [
    html("span", { class: `badge ${groupOf(first).tone}` }, labelOf(first)),
    html("span", {}, html("b", {}, title), html("small", {},
      `${first.name}${showDevice ? ` on ${first.device}` : ""}: ${first.exempt ?? first.message}`)),
  ], () => resultList(indexes.map((index) => results[index]), { showDevice, firstPage: 15, opened: 1 }));
}

function changeSection({ causes, results }, showDevice) {
  const OPENED = { blocking: 3, unclear: 0, exempt: 0, drifted: 0, improved: 0 };
  const parts = Object.entries(OPENED).flatMap(([id, opened]) => {
    const group = GROUPS.find((one) => one.id === id), own = causes.filter((cause) => cause.group === id);
    const count = own.reduce((sum, cause) => sum + cause.count, 0), list = html("div", {});
    const more = paged(list, own, (cause, i) => causeRow(cause, results, showDevice,
      own.length === count && i < opened), 15);
    const fewer = own.length < count &&
      html("span", { class: "muted" }, ` from ${formatCount(own.length)} likely cause${own.length > 1 ? "s" : ""}`);
    return count ? [html("h3", { class: group.tone }, `${group.title} (${formatCount(count)})`, fewer),
      html("div", { class: "card list" }, list, more)] : [];
  });
  return parts.length > 0 && section("changes", "What changed", parts);
}
