// Each device's driver, and how it differs from the old side's.

const DEVICE_FIELDS = ["board_name", "name", "driver_version", "opencl_version", "platform", "pci", "os_kernel",
                       "kernel_module", "firmware"];
const DEVICE_LISTS = ["extensions", "features", "abilities", "environment"];

// As limit_change in the harness.
function limitChange(name, was, is) {
  const sizes = [was, is].map((bytes) => formatQuantity(bytes, "B"));
  const ofBytes = /mem_|constant_buffer|printf_buffer|variable_size|parameter_size/.test(name);
  return ofBytes && sizes[0] !== sizes[1] ? sizes : [was, is].map(formatCount);
}

// A recorded side may lack a whole field, which is no difference.
function differingLimits(old, device) {
  return Object.keys(device.limits ?? {})
    .filter((name) => name in (old?.limits ?? {}) && old.limits[name] !== device.limits[name])
    .map((name) => [formatKey(name), ...limitChange(name, old.limits[name], device.limits[name])]);
}

function differingFirmware(old, device) {
  return Object.entries(device.firmware_versions ?? {})
    .filter(([name, version]) => (old?.firmware_versions?.[name] ?? version) !== version)
    .map(([name, version]) => [`${name} firmware`, old.firmware_versions[name], version]);
}

function deviceTable(old, device) {
  const rows = DEVICE_FIELDS.filter((field) => device[field] || old?.[field])
    .map((field) => [formatKey(field), old?.[field] ?? "–", device[field] ?? "–"])
    .concat(differingFirmware(old, device), differingLimits(old, device));
  return html("table", { class: "facts" }, old && tableRow("th", ["", "Old", "New"]),
    rows.map(([label, was, is]) => html("tr", {}, html("th", {}, label),
      html("td", { colspan: old ? 1 : 2 }, old ? was : is),
      old && html("td", {}, was === is ? html("span", { class: "muted" }, "same") : html("mark", {}, is)))),
    old && DEVICE_LISTS.map((list) => listRow(list, old, device)));
}

function tags(names, tone, sign = "") {
  return distinct(names).map((name) => [html("code", { class: `tag ${tone}` }, sign, name), " "]);
}

function listRow(list, old, device) {
  const only = (a, b) => (a[list] ?? []).filter((name) => !(b[list] ?? []).includes(name));
  const lost = only(old, device), gained = only(device, old);
  if (!old[list] || !(lost.length + gained.length)) return null;
  return html("tr", {}, html("th", {}, formatKey(list)),
    html("td", {}, tags(lost, "fail", "− ")), html("td", {}, tags(gained, "pass", "+ ")));
}

function librariesTable(old, device) {
  const was = old?.libraries, is = device.libraries ?? {};
  const names = distinct([...Object.keys(was ?? {}), ...Object.keys(is)]).sort()
    .filter((name) => was?.[name] !== is[name]);
  const hashes = (name) => (was ? [was, is] : [is]).map((side) => html("code", {}, side[name] ?? "–"));
  return names.length > 0 && disclosure({},
    was ? `Libraries that differ (${names.length})` : `Libraries (${names.length})`,
    () => html("table", { class: "facts" },
      names.map((name) => html("tr", {}, html("th", {}, name),
        hashes(name).map((hash) => html("td", {}, hash))))));
}

function deviceCard(device, old) {
  const offered = distinct(DEVICE_LISTS.flatMap((list) => device[list] ?? []));
  const unchanged = old?.identity && old.identity === device.identity;
  return card(
    html("h3", {}, device.key),
    html("p", { class: "muted" }, device.baseline, unchanged && "; the driver is the same on both sides"),
    deviceTable(old, device), librariesTable(old, device),
    offered.length > 0 && disclosure({}, `Extensions, features and environment (${offered.length})`,
      () => html("p", {}, tags(offered, "plain"))));
}

function deviceSection({ devices, old_devices: olds }) {
  const gone = olds.filter((old) => !devices.some((device) => device.key === old.key));
  if (!devices.length && !gone.length) return null;
  return section("drivers", "Drivers",
    devices.map((device) => deviceCard(device, olds.find((old) => old.key === device.key))),
    gone.map((old) => card(html("h3", {}, old.key),
      html("p", { class: "muted" }, "on the old side only"), deviceTable(undefined, old))));
}
