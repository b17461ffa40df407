// Which devices offer an extension, a feature or an ability, as of their latest runs.

// A stored run may lack one of the lists, and then says nothing of the names in it.
function featureRows(parts) {
  const lists = new Map(parts.flatMap(({ offers }) =>
    Object.entries(offers).flatMap(([list, names]) => names.map((name) => [name, list]))));
  return [...lists].sort(([a], [b]) => a.startsWith("_") - b.startsWith("_") || a.localeCompare(b)).map(([name, list]) => {
    const answers = groupBy(parts, ({ offers }) => offers[list]?.includes(name));
    const those = (answer) => (answers.get(answer) ?? []).map((part) => devices[part.device]);
    return { name, having: those(true), lacking: those(false), unknown: those(undefined) };
  });
}

function deviceList(members) {
  const FEW = 4, list = () => html("div", {}, members.map((device) => html("div", {}, deviceLink(device))));
  if (!members.length) return "–";
  return members.length <= FEW ? list() : disclosure({}, counted(members.length, "device"), list);
}

async function featuresPage() {
  const parts = (await load("features"))
    .filter((part) => devices[part.device].device !== "no device" && isActive(devices[part.device]));
  const rows = featureRows(parts);
  if (!rows.length) return nothing("No run says what its device offers. The next run that is added will.");
  const columns = [["Has it", "having"], ["Lacks it", "lacking"], ["Not recorded", "unknown"]]
    .filter(([, key]) => key !== "unknown" || rows.some((row) => row.unknown.length));
  return section("features", "Extensions, features and abilities",
    html("p", { class: "muted" }, "What is not listed, no device is known to have."),
    card(searchable("Search, as for fp64 or 3D image writes", rows, (row) => row.name, (found) =>
      pagedTable(["Name", ...columns.map(([title]) => title)], found, (row) => [
        twoLines(html("span", { class: "name" }, row.name), `${row.having.length} of ${counted(parts.length, "device")}`),
        ...columns.map(([, key]) => deviceList(row[key]))]))));
}
