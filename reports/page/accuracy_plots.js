// A math function's error by its input.

// Where the bands of facts.plot start on either side of zero, as powers of two.
const BAND_EXPONENTS = [-Infinity, -512, -126, -64, -32, -24, -16, -12, -8, -6, -5, -4, -3, -2, -1,
  0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 32, 64, 128, 512];
// Stands for an error too large to tell, and for that of a wrong answer such as a NaN.
const BEYOND_MEASURE = 1e300;

function formatError(value, unit) {
  const number = value >= 1e5 || (value > 0 && value < 1e-3) ? value.toExponential(1) : +value.toPrecision(4);
  return `${value >= BEYOND_MEASURE ? "over " : ""}${number}${unit === "ULP" ? " ULP" : ""}`;
}

function bandText(band, score, { bound, error_unit: unit }) {
  const half = BAND_EXPONENTS.length, step = band < half ? half - 1 - band : band - half;
  const end = (index) => (index === 0 ? "0" : index === half ? "∞" : `2^${BAND_EXPONENTS[index]}`);
  const error = score >= BEYOND_MEASURE ? "a wrong answer, with an error beyond measure"
    : bound > 0 ? `${formatError(score * 100)}% of the bound` : formatError(score, unit);
  return `${band < half ? "negative" : "positive"}, ${end(step)} to ${end(step + 1)}: ${error}`;
}

function isWrongBand(score, { bound }) {
  return score >= BEYOND_MEASURE || (bound === 0 ? score > 0 : bound > 0 && score > 1);
}

// The plot of a stored run may lack the wrong answers that have no measurable error.
function plotHidesFailure({ status, facts }) {
  return status !== "pass" && !facts.plot.some((score) => isWrongBand(score, facts));
}

// A bar for each band, on a scale that holds the bound. A bar that is cut off ends in an arrowhead.
function errorBars(result, box) {
  const { facts } = result, tone = `var(--${failureTone(result)})`, hides = plotHidesFailure(result);
  const highest = Math.max(...facts.plot.filter((score) => score < BEYOND_MEASURE), 0) || 1;
  const top = facts.bound > 0 ? clamp(Math.max(...facts.plot), 1, 2) : highest;
  const step = (box.right - box.left) / facts.plot.length, width = step * 0.85, head = box.top - box.above;
  const y = (score) => box.bottom - Math.min(score / top, 1) * (box.bottom - box.top);
  const bars = facts.plot.map((score, band) => {
    const x = box.left + band * step, height = Math.max(box.bottom - y(score), 0.6);
    const fill = isWrongBand(score, facts) ? tone : hides ? "var(--old)" : "var(--new)";
    return score > 0 && [
      svg("rect", { x, width, y: box.bottom - height, height, fill }, svg("title", {}, bandText(band, score, facts))),
      score > top && svg("path", { class: "cut-off", fill, d: `M${x} ${box.top - 1}h${width}l${-width / 2} ${1 - head}z` })];
  });
  const limit = facts.bound > 0 && svg("line", { class: "bound", x1: box.left, x2: box.right, y1: y(1), y2: y(1) });
  const wash = hides && svg("rect", { class: "wash", fill: tone, x: box.left, y: box.top,
                                      width: box.right - box.left, height: box.bottom - box.top });
  return { marks: [wash, bars, limit], step, top, y };
}

function errorThumbnail(result) {
  return svg("svg", { viewBox: "0 0 192 30", width: 192, height: 30, role: "img", "aria-label": "error by input" },
    errorBars(result, { left: 0, right: 192, above: 0, top: 6, bottom: 30 }).marks);
}

function errorChartNote(result, top) {
  const { plot } = result.facts;
  if (plotHidesFailure(result))
    return html("p", { class: failureTone(result) }, "It fails, by wrong answers that this plot cannot show.");
  return plot.some((score) => score > top) &&
    html("p", { class: "muted" }, "▲ is cut off: far past the bound, or a wrong answer such as a NaN.");
}

function errorChart(result, title) {
  const { facts } = result, half = BAND_EXPONENTS.length;
  const box = { left: CHART.left, right: CHART.width - CHART.right, above: 2, top: 12, bottom: 170 };
  const { marks, step, top, y } = errorBars(result, box);
  const label = (x, at, anchor, text) => svg("text", { x, y: at, "text-anchor": anchor }, text);
  const levels = [0, top / 2, top].map((score) => [
    svg("line", { class: "grid", x1: box.left, x2: box.right, y1: y(score), y2: y(score) }),
    label(box.left - 6, y(score) + 4, "end",
      facts.bound > 0 ? `${Math.round(score * 100)}%` : formatError(score, facts.error_unit))]);
  const exponents = CHART.width < 460 ? [-16, 0, 16] : [-64, -8, 0, 8, 64];
  const ticks = [-1, 1].map((sign) => exponents.map((exponent) =>
    label(box.left + (half + sign * BAND_EXPONENTS.indexOf(exponent)) * step, box.bottom + 15, "middle",
      [sign < 0 ? "−" : "", exponent ? ["2", svg("tspan", { dy: -4, "font-size": "75%" }, exponent)] : "1"])));
  return html("figure", {}, html("figcaption", {}, title),
    chartCanvas({ title }, 210, levels, marks, ticks,
      label(CHART.width / 2, 205, "middle",
        `first operand; worst error${facts.bound > 0 ? " as a share of the bound" : ""}`)),
    errorChartNote(result, top));
}
