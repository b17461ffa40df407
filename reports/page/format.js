// Numbers as the terminal prints them.

const PREFIXES = {
  "s": [[1e-9, "ns"], [1e-6, "µs"], [1e-3, "ms"], [1, "s"]],
  "B": [[1, "B"], [2 ** 10, "KiB"], [2 ** 20, "MiB"], [2 ** 30, "GiB"]],
  "B/s": [[1, "B/s"], [1e3, "kB/s"], [1e6, "MB/s"], [1e9, "GB/s"], [1e12, "TB/s"]],
  "op/s": [[1, "op/s"], [1e3, "kop/s"], [1e6, "Mop/s"], [1e9, "Gop/s"], [1e12, "Top/s"]],
};

function formatQuantity(value, unit) {
  if (!Number.isFinite(value)) return "–";
  const prefixes = PREFIXES[unit] ?? [[1, ""]];
  const fitting = prefixes.filter(([scale]) => Math.abs(value) >= scale * 0.9995);
  const [scale, suffix] = fitting.pop() ?? prefixes[0];
  const scaled = value / scale;
  const number = Math.abs(scaled) >= 999.5 ? formatCount(Math.round(scaled)) : Number(scaled.toPrecision(3));
  return `${number} ${suffix}`.trim();
}

// The judge gives a rise from zero a ratio of millions.
function formatRatio(ratio) {
  return ratio < 1e6 ? ratio.toFixed(ratio < 10 ? 2 : 1) : "∞";
}

function formatCount(count) {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

function counted(count, noun) {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

function formatDuration(seconds) {
  return seconds < 120 ? formatQuantity(seconds, "s") : `${Math.round(seconds / 60)} min`;
}

// "build_log" becomes "Build log".
function formatKey(key) {
  const words = key.replaceAll("_", " ").replace("opencl", "OpenCL")
    .replace(/\b(cpu|gpu|os|pci)\b/g, (word) => word.toUpperCase());
  return words.charAt(0).toUpperCase() + words.slice(1);
}

// Within a run's report.html. As page_result_link in the harness.
function resultAddress(name, device) {
  return `#${new URLSearchParams({ result: name, device })}`;
}
