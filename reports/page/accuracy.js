// The math section: each function's worst error against its bound.

function isSurveyed(result) {
  return Boolean(result.facts?.error_unit);
}

// A function that hung, crashed or did not build has no figures, and is known by its neighbours.
function mathResults(results) {
  const folderOf = (result) => result.name.slice(0, result.name.lastIndexOf("/") + 1);
  const folders = new Set(results.filter(isSurveyed).map(folderOf));
  const isMath = (result) => result.old_facts?.error_unit || /^math\/(?!edge\/)/.test(result.name) ||
    (folderOf(result) && folders.has(folderOf(result)));
  return results.filter((result) => isSurveyed(result) || (hasFailed(result) && isMath(result)));
}

function hasFailed(result) {
  return result.change === "missing" || !["pass", "skip"].includes(result.status);
}

function shareOfBound({ facts }) {
  return facts?.bound > 0 ? facts.worst_error / facts.bound : 0;
}

// False where it fails by something else, such as a NaN or the sign of a zero.
function errorIsPastBound({ facts }) {
  return facts.worst_error > 0 && facts.worst_error >= facts.bound;
}

function worstErrorText(result) {
  const { facts, old_facts: old } = result;
  const error = ({ worst_error: worst, error_unit: unit }) => formatError(worst, unit);
  const was = old?.error_unit && `was ${error(old)}`;
  const failing = (text) => html("b", { class: failureTone(result) }, text);
  if (!isSurveyed(result)) return twoLines(failing("no answer"), was);
  if (!hasFailed(result)) return twoLines(error(facts), was);
  return errorIsPastBound(result) ? twoLines(failing(error(facts)), was)
    : twoLines(failing("wrong answers"), facts.worst_error > 0 ? `the others: ${error(facts)}` : was);
}

function boundText({ bound, error_unit: unit }) {
  if (bound === undefined) return "none";
  return bound === 0 ? "correctly rounded" : formatError(bound, unit);
}

// The input of the worst error says nothing of a failure that has another cause.
function worstInputText(result) {
  const { facts, message } = result;
  if (!isSurveyed(result) || (hasFailed(result) && !errorIsPastBound(result)))
    return html("small", { class: "example" }, message.replace(/^\d+ wrong answers? at [^;]*; /, ""));
  return facts.worst_input && twoLines(html("code", {}, facts.worst_input), `width ${facts.worst_width}`);
}

function accuracyOutcome(result) {
  const failed = hasFailed(result);
  const kinds = distinct((result.facts?.symptoms ?? []).map((symptom) => symptom.split("/")[0]));
  const tone = failed || result.blocks ? failureTone(result) : result.drift ? "unclear" : "plain";
  const excuse = result.exempt ? "waived " : result.known ? "known " : "";
  const text = failed ? excuse + labelOf(result).replace("fail", excuse ? "failure" : "fail")
    : result.facts.bound === undefined ? "recorded" : "within";
  return twoLines(html("b", { class: tone }, text),
    [...kinds, result.drift && "bits changed"].filter(Boolean).join(", "));
}

function accuracyCells(result, sourceOf, enlarge) {
  const facts = isSurveyed(result) && result.facts;
  return [
    linkTo(result, html("code", {}, sourceOf(result).replace(/^math\//, ""))),
    worstErrorText(result),
    facts && boundText(facts),
    facts.plot &&
      html("button", { class: "thumbnail", title: "Enlarge", click: () => enlarge(result) }, errorThumbnail(result)),
    worstInputText(result),
    facts && twoLines(formatCount(result.inputs_checked), `× ${counted(result.widths.length, "width")}`),
    accuracyOutcome(result),
  ];
}

function accuracySection(results, sourceOf) {
  const TITLES = ["Function", "Worst error", "Bound", "Error from −∞ to +∞", "Worst input", "Inputs", "Outcome"];
  const urgency = (result) => (result.blocks ? 3 : result.drift ? 2 : hasFailed(result) ? 1 : 0);
  const functions = mathResults(results).sort((a, b) => urgency(b) - urgency(a) ||
    isSurveyed(a) - isSurveyed(b) || shareOfBound(b) - shareOfBound(a));
  if (!functions.length) return null;
  const enlarged = html("div", { class: "charts" });
  function draw(result) {
    enlarged.prepend(errorChart(result, sourceOf(result)));
    enlarged.children[2]?.remove();
  }
  function enlarge(result) {
    draw(result);
    enlarged.firstChild.scrollIntoView({ block: "nearest" });
  }
  functions.filter((result) => result.facts?.plot).slice(0, 2).reverse().forEach(draw);
  const textOf = (result) =>
    [sourceOf(result), labelOf(result), result.known ? "known" : "", ...(result.facts?.symptoms ?? [])].join(" ");
  return section("accuracy", "Math accuracy", card(enlarged,
    searchable("Find a function", functions, textOf, (found) => pagedTable(TITLES, found,
      (result) => accuracyCells(result, sourceOf, enlarge), { firstPage: 12, kind: "metrics" }))));
}
