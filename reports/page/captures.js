// What a capture adds: its stream as a timeline, and pictures of a wrong image.

function picturesOf(text) {
  const [size, ...pictures] = text.split("\n");
  const [width, height] = size.split(" ").map(Number);
  // An upload leaves them out.
  if (pictures.length !== 3) return html("code", {}, text);
  return html("div", { class: "pictures" }, ["Reference", "This driver", "Difference"].map((title, index) => {
    const canvas = html("canvas", { width, height, role: "img", "aria-label": title });
    const pixels = new ImageData(width, height);
    pictures[index].match(/../g).forEach((digits, at) => {
      const grey = parseInt(digits, 16);
      pixels.data.set([grey, grey, grey, 255], 4 * at);
    });
    canvas.getContext("2d").putImageData(pixels, 0, 0);
    return html("figure", {}, canvas, html("figcaption", {}, title));
  }));
}

function spansOf(result) {
  return (result.evidence?.timeline ?? "").split("\n").map((line) => line.split(" "))
    .filter((words) => words.length === 4 && !isNaN(words[1]))
    .map(([first, old, now, kernel]) => ({ first, kernel, seconds: [old / 1e9, now / 1e9] }));
}

function timelineOf(result, spans, results) {
  const WIDTH = widthUpTo(1000), ROW = 44, BAR = 22, GOLDEN_ANGLE = 137.5;
  const kernels = [...new Set(spans.map((span) => span.kernel))];
  const blocking = new Set(results.filter((r) => r.blocks && r.device === result.device).map((r) => r.name));
  const colors = new Map(kernels.map((kernel, index) => [kernel,
    blocking.has(`${result.case}/${kernel}`) ? "var(--fail)" : `hsl(${60 + index * GOLDEN_ANGLE % 240} 45% 55%)`]));
  const totals = [0, 1].map((side) => spans.reduce((sum, span) => sum + span.seconds[side], 0));
  const scale = WIDTH / (Math.max(...totals) || 1);
  const rows = ["Reference", "This driver"].map((title, side) => {
    let x = 0;
    return [svg("text", { y: side * ROW + 14, fill: "currentColor" }, `${title}: ${formatDuration(totals[side])}`),
      spans.map((span) => {
        const width = span.seconds[side] * scale;
        x += width;
        return svg("rect", { x: x - width, y: side * ROW + 20, width, height: BAR, style: `fill: ${colors.get(span.kernel)}` },
          svg("title", {}, `from launch ${span.first}, ${span.kernel}: ${formatDuration(span.seconds[side])}`));
      })];
  });
  return html("div", { class: "timeline" }, html("h3", {}, `${result.case} on ${result.device}`),
    svg("svg", { viewBox: `0 0 ${WIDTH} ${2 * ROW}`, role: "img", "aria-label": "timeline" }, rows),
    html("p", {}, kernels.map((kernel) => html("span", { style: `border-color: ${colors.get(kernel)}` }, kernel))));
}

function streamsSection(results) {
  const timelines = results.filter((result) => result.evidence?.timeline).map((result) => [result, spansOf(result)])
    .filter(([, spans]) => spans.length).map(([result, spans]) => timelineOf(result, spans, results));
  return timelines.length > 0 && section("streams", "Captured streams",
    html("p", {}, "Each launch's time on the device, in one replay. Kernels that block are red."), timelines);
}
