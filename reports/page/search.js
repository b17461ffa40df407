// The search over all results. The address keeps it, so that a view or one result can be linked to.

const FACETS = {
  area: { all: "All areas", of: (result) => result.name.split("/")[0] },
  status: { all: "Any status", of: (result) => result.status },
  change: { all: "Any change", of: (result) => result.change },
  device: { all: "All devices", of: (result) => result.device },
};

const searchTexts = new Map();

// All that its row and its details say.
function searchText(result) {
  if (!searchTexts.has(result))
    searchTexts.set(result, [
      result.name, result.device, result.status, labelOf(result), result.change, result.known && "known",
      result.unreviewed && "unreviewed", result.message, result.reason, result.exempt, result.drift,
      result.description, result.spec, result.not_compared,
      ...(result.signature?.failures ?? []).flatMap((failure) => [failure.status, ...failure.symptoms]),
      ...Object.values(result.evidence ?? {}), ...Object.keys(result.metrics),
    ].filter(Boolean).join("\n"));
  return searchTexts.get(result);
}

// By all but the group, whose buttons count what the rest lets through.
function matchingResults(results, query) {
  const facets = Object.entries(FACETS).map(([id, { of }]) => [of, query.get(id)])
    .filter(([, wanted]) => wanted);
  const linked = query.get("result");
  const chosen = results.filter((result) => facets.every(([of, wanted]) => of(result) === wanted) &&
    (!linked || result.name === linked || result.case === linked));
  return havingWords(chosen, query.get("q") ?? "", searchText);
}

// Each control has a node, which stays so that it keeps the focus, and updates it from the query.
function facetMenu(id, results, choose) {
  const { all, of } = FACETS[id], values = distinct(results.map(of));
  const node = html("select", { "aria-label": id, change: () => choose(id, node.value) });
  return { node, update(query) {
    const wanted = query.get(id) ?? "";
    node.replaceChildren(html("option", { value: "" }, all),
      ...distinct([...values, wanted]).filter(Boolean).sort().map((value) => html("option", { value }, value)));
    node.value = wanted;
    node.hidden = node.length < 3;
  } };
}

function groupButton({ id, title, tone }, choose) {
  const number = html("b", { class: tone });
  const node = html("button", { "data-group": id, click: () => choose("group", id) }, title, " ", number);
  return { node, update(query, groups) {
    const pressed = (query.get("group") ?? "") === id, count = resultsOfGroup(groups, id).length;
    node.setAttribute("aria-pressed", pressed);
    node.disabled = !count && !pressed;
    number.textContent = formatCount(count);
  } };
}

function resultsOfGroup(groups, wanted) {
  return [...groups].filter(([{ id }]) => !wanted || id === wanted).flatMap(([, members]) => members);
}

// Returns the section, and the function that makes it follow the address.
function searchSection(results, showDevice) {
  let query = new URLSearchParams();
  const input = html("input", { type: "search", "aria-label": "Search", input: () => choose("q", input.value),
                                placeholder: "Search names, statuses, messages and evidence" });
  const menus = Object.keys(FACETS).map((id) => facetMenu(id, results, choose));
  const buttons = [{ id: "", title: "All", tone: "plain" }, ...GROUPS].map((group) => groupButton(group, choose));
  const found = html("div", { id: "found" });
  const nodes = (controls) => controls.map(({ node }) => node);
  const whole = section("results", "All results", html("div", { class: "controls" }, input, nodes(menus)),
    html("div", { class: "controls" }, nodes(buttons)), found);
  function choose(key, value) {
    if (query.has("result")) query = new URLSearchParams();
    if (value) query.set(key, value);
    else query.delete(key);
    show();
    history.replaceState(null, "", `#${query}`);
  }
  function show() {
    const groups = byGroup(matchingResults(results, query)), shown = resultsOfGroup(groups, query.get("group"));
    const linked = query.get("result");
    for (const { update } of [...menus, ...buttons]) update(query, groups);
    found.replaceChildren(shown.length
      ? resultList(shown, { showDevice, firstPage: 50, opened: Number(shown.length === 1 || Boolean(linked)) })
      : html("p", { class: "card muted" }, linked ? `This run has no result ${linked}.` : "No result matches."));
    if (linked) found.prepend(html("p", { class: "muted" }, "The link names one result. ",
      html("a", { href: "#q=" }, "Show all")));
  }
  function follow() {
    const asks = location.hash.includes("=");
    // The address of a section leaves the search as it is.
    if (!asks && location.hash && !query.has("result") && found.firstChild) return;
    query = new URLSearchParams(asks ? location.hash.slice(1) : "");
    input.value = query.get("q") ?? "";
    show();
    if (!asks) return;
    whole.scrollIntoView();
    focusOn(found.querySelector("summary") ?? found);
  }
  return { whole, follow };
}
