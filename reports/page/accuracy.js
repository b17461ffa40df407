// The math section: each function's worst error against its bound, and its error by input.

// Where the bands of facts.plot start on either side of zero, as powers of two.
const BAND_EXPONENTS = [-Infinity, -512, -126, -64, -32, -24, -16, -12, -8, -6, -5, -4, -3, -2, -1,
  0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 32, 64, 128, 512];

function formatError(value, unit) {
  const number = value >= 1e5 || (value > 0 && value < 1e-3) ? value.toExponential(1) : +value.toPrecision(4);
  return unit === "ULP" ? `${number} ULP` : String(number);
}

function shareOfBound({ facts }) {
  return facts.bound > 0 ? facts.worst_error / facts.bound : 0;
}

function bandText(band) {
  const half = BAND_EXPONENTS.length, step = band < half ? half - 1 - band : band - half;
  const end = (index) => (index === 0 ? "0" : index === half ? "∞" : `2^${BAND_EXPONENTS[index]}`);
  return `${band < half ? "negative" : "positive"}, ${end(step)} to ${end(step + 1)}`;
}

// A bar for each band, on a scale that holds the bound; errors far past it are cut off.
function errorBars({ plot, bound }, box) {
  const highest = Math.max(...plot), top = bound > 0 ? Math.min(Math.max(highest, 1), 2) : highest;
  const step = (box.right - box.left) / plot.length;
  const y = (score) => box.bottom - Math.min(score / top, 1) * (box.bottom - box.top);
  const bars = plot.map((score, band) => score > 0 && svg("rect", {
    x: box.left + band * step, width: step * 0.85, y: Math.min(y(score), box.bottom - 0.6),
    height: Math.max(box.bottom - y(score), 0.6),
    fill: bound === 0 || (bound > 0 && score > 1) ? "var(--fail)" : "var(--new)",
  }, svg("title", {}, `${bandText(band)}: ${bound > 0 ? `${+(score * 100).toPrecision(3)}% of the bound` : score}`)));
  const limit = bound > 0 && svg("line", { x1: box.left, x2: box.right, y1: y(1), y2: y(1),
    stroke: "var(--fail)", "stroke-dasharray": "3 3", "stroke-width": 0.7 });
  return { marks: [bars, limit], step, top, y };
}

function errorThumbnail(facts) {
  return svg("svg", { viewBox: "0 0 192 26", width: 192, height: 26, role: "img", "aria-label": "error by input" },
    errorBars(facts, { left: 0, right: 192, top: 1, bottom: 26 }).marks);
}

function errorChart({ facts }, title) {
  const box = { left: CHART.left, right: CHART.width - CHART.right, top: CHART.top, bottom: 170 };
  const { marks, step, top, y } = errorBars(facts, box), half = BAND_EXPONENTS.length;
  const label = (x, at, anchor, text) => svg("text", { x, y: at, "text-anchor": anchor }, text);
  const levels = [0, top / 2, top].map((score) => [
    svg("line", { class: "grid", x1: box.left, x2: box.right, y1: y(score), y2: y(score) }),
    label(box.left - 6, y(score) + 4, "end", facts.bound > 0 ? `${Math.round(score * 100)}%` : formatError(score, facts.error_unit))]);
  const ticks = [[-64, -1], [-8, -1], [0, -1], [8, -1], [64, -1], [-64, 1], [-8, 1], [0, 1], [8, 1], [64, 1]].map(([exponent, sign]) =>
    label(box.left + (half + sign * BAND_EXPONENTS.indexOf(exponent)) * step, box.bottom + 15, "middle",
      [sign < 0 ? "−" : "", exponent ? ["2", svg("tspan", { dy: -4, "font-size": "75%" }, exponent)] : "1"]));
  return html("figure", {}, html("figcaption", {}, title),
    chartCanvas({ title }, 210, levels, marks, ticks,
      label((box.left + box.right) / 2, 205, "middle", `first operand; worst error${facts.bound > 0 ? " as a share of the bound" : ""}`)));
}

function boundText({ bound, error_unit: unit }) {
  if (bound === undefined) return "none";
  return bound === 0 ? "correctly rounded" : formatError(bound, unit);
}

function accuracyOutcome(result) {
  const failed = result.status !== "pass";
  const kinds = distinct((result.facts.symptoms ?? []).map((symptom) => symptom.split("/")[0]));
  const tone = result.blocks ? "fail" : failed || result.drift ? "unclear" : "plain";
  const text = failed ? (result.known ? "known failure" : result.status) : result.facts.bound === undefined ? "recorded" : "within";
  return twoLines(html("b", { class: tone }, text), [...kinds, result.drift && "bits changed"].filter(Boolean).join(", "));
}

function accuracyRow(result, sourceOf, showChart) {
  const { facts, old_facts: old } = result;
  return tableRow("td", [
    html("code", {}, sourceOf(result).replace(/^math\//, "")),
    twoLines(formatError(facts.worst_error, facts.error_unit), old && `was ${formatError(old.worst_error, old.error_unit)}`),
    boundText(facts),
    facts.plot && html("button", { title: "Enlarge", click: () => showChart(result) }, errorThumbnail(facts)),
    facts.worst_input && twoLines(html("code", {}, facts.worst_input), `width ${facts.worst_width}`),
    twoLines(formatCount(result.inputs_checked), `× ${result.widths.length} widths`),
    accuracyOutcome(result),
  ]);
}

function accuracySection(results, sourceOf) {
  const urgency = (result) => (result.blocks ? 3 : result.drift ? 2 : result.status !== "pass" ? 1 : 0);
  const surveyed = results.filter((result) => result.facts?.error_unit)
    .sort((a, b) => urgency(b) - urgency(a) || shareOfBound(b) - shareOfBound(a));
  if (!surveyed.length) return null;
  const enlarged = html("div", { class: "charts" }), body = html("tbody", {}), foot = html("div", {});
  const plotted = surveyed.filter((result) => result.facts.plot);
  const showChart = (result) => {
    enlarged.prepend(errorChart(result, sourceOf(result)));
    enlarged.children[2]?.remove();
  };
  plotted.slice(0, 2).reverse().forEach(showChart);
  const list = (wanted) => {
    body.replaceChildren();
    foot.replaceChildren(paged(body, surveyed.filter((result) => result.name.includes(wanted)), (result) =>
      accuracyRow(result, sourceOf, (one) => { showChart(one); enlarged.scrollIntoView({ block: "nearest" }); }), 12));
  };
  list("");
  return section("accuracy", "Math accuracy", html("div", { class: "card" }, enlarged,
    html("input", { type: "search", placeholder: "Find a function", "aria-label": "Function",
      input: (event) => list(event.target.value.trim()) }),
    html("div", { class: "scroll" }, html("table", { class: "metrics" },
      html("thead", {}, tableRow("th", ["Function", "Worst error", "Bound", "Error from −∞ to +∞", "Worst input", "Inputs", "Outcome"])), body)),
    foot));
}
