// Lists that grow, rows that open, search fields and the Copy button.
// A control keeps what the user did to it in `data-state`, and takes that back in a "restore" event.

// Fills `list` a page at a time, so that the page costs the same for any number of results.
// Returns the button that asks for more.
function paged(list, items, render, firstPage) {
  const LATER_PAGE = 200;
  const button = html("button", { class: "more", click: showMore, restore: ({ detail }) => showUpTo(Number(detail)) });
  let shown = 0;
  function showUpTo(count) {
    for (const item of items.slice(shown, count)) list.append(render(item, shown++));
    const left = items.length - shown;
    if (shown > firstPage) button.dataset.state = shown;
    button.hidden = !left;
    button.textContent =
      left > LATER_PAGE ? `Show ${LATER_PAGE} more of ${formatCount(left)}` : `Show ${left} more`;
  }
  function showMore() {
    const before = list.children.length;
    showUpTo(shown + LATER_PAGE);
    const added = list.children[before] ?? list;
    focusOn(added.querySelector("summary, a") ?? added);
  }
  showUpTo(firstPage);
  return button;
}

// On a phone each row becomes a block, whose cells carry their column's title.
function pagedTable(titles, items, cellsOf, { firstPage = 30, kind = "rows" } = {}) {
  const labels = titles.map((title) => [title].flat()[0]).map((title) => title.textContent ?? title);
  const body = html("tbody", {});
  const more = paged(body, items, (item) => html("tr", {}, cellsOf(item).map((cell, column) =>
    html("td", { "data-label": labels[column] }, cell))), firstPage);
  return html("div", { class: "scroll" },
    html("table", { class: `${kind} stacks` }, html("thead", {}, tableRow("th", titles)), body), more);
}

// Builds its body when first opened.
function disclosure(attributes, summary, buildBody, open = false) {
  const details = html("details", {
    ...attributes, toggle: () => setOpen(details.open), restore: ({ detail }) => setOpen(detail === "true"),
  }, html("summary", {}, summary));
  function setOpen(wanted) {
    if (wanted && details.children.length === 1) details.append(buildBody());
    details.dataset.state = details.open = wanted;
  }
  if (open) setOpen(true);
  return details;
}

// Those whose text has all the words typed, in any case.
function havingWords(items, typed, textOf) {
  const words = typed.toLowerCase().split(/\s+/).filter(Boolean);
  return !words.length ? items : items.filter((item) => {
    const text = textOf(item).toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

// A search field, and what `render` makes of the items whose text matches.
function searchable(placeholder, items, textOf, render) {
  const found = html("div", {});
  const input = html("input", {
    type: "search", placeholder, "aria-label": placeholder,
    input: () => show(input.value), restore: ({ detail }) => show(input.value = detail),
  });
  function show(typed) {
    const matching = havingWords(items, typed, textOf);
    if (typed || input.dataset.state) input.dataset.state = typed;
    found.replaceChildren(matching.length ? render(matching) : html("p", { class: "muted" }, "Nothing matches."));
  }
  show("");
  return [html("div", { class: "controls" }, input), found];
}

// Plain HTTP has no clipboard API, so there the selection is copied.
function copyable(text) {
  const block = html("pre", {}, text);
  const button = html("button", { click: copy, "aria-live": "polite" }, "Copy");
  async function copy() {
    getSelection().selectAllChildren(block);
    const copied = document.execCommand("copy") ||
      await navigator.clipboard?.writeText(text).then(() => true, () => false);
    button.textContent = copied ? "Copied" : "Selected";
  }
  return html("div", { class: "copyable" }, block, button);
}
