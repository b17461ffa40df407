// The overview that is inside the page, the data files beside it, and addresses within the page.
// harness/output/history/dashboard_data.c writes both kinds of data.

const overview = JSON.parse(document.getElementById("data").textContent);
const devices = overview.devices;
const dataFiles = new Map();

// A data file calls this once for each of its parts.
function receive(name, part) {
  dataFiles.get(name).parts.push(part);
}

// A script element, since a page that was opened from a file may not fetch.
function load(kind, number = 0) {
  const name = `${kind}-${number}`;
  if (!dataFiles.has(name)) {
    const parts = [], src = `${overview.folder}/${name}.js`;
    const loaded = new Promise((resolve, reject) => document.head.append(html("script", {
      src,
      load: () => resolve(parts),
      error: () => reject(new Error(`${src} cannot be loaded. If the dashboard has been built ` +
        "again, reload this page. If it was copied, copy its whole folder.")),
    })));
    dataFiles.set(name, { parts, loaded });
  }
  return dataFiles.get(name).loaded;
}

const DAY_MINUTES = 24 * 60, DAY_MS = DAY_MINUTES * 60 * 1000;

function nightName(night) {
  return new Date(night * DAY_MS).toISOString().slice(0, 10);
}

function lastNight(device) {
  return device.first_night + device.nights.length - 1;
}

function isActive(device) {
  return overview.latest_night - lastNight(device) <= overview.recent_nights;
}

// From parts of the file "latest": [status, blocks] for each device that now fails a result.
function failuresOf(parts, id) {
  return parts.map((part) => part.failing[id]).filter(Boolean);
}

// Takes a device, or any entry that names one.
function placeOf(entry) {
  return `${entry.machine} ${entry.device}${entry.candidate ? " (candidate)" : ""}`;
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

// The drivers on trial would blur what a vendor's installed ones do.
function vendorOf(device) {
  return `${device.vendor ?? "unknown"}${device.candidate ? " (candidate)" : ""}`;
}

function median(values) {
  const sorted = [...values].sort((a, b) => a - b), middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

function address(page, fields = {}) {
  const given = Object.entries(fields).filter(([, value]) => isPresent(value) && value !== "");
  return `#${new URLSearchParams([["page", page], ...given])}`;
}
