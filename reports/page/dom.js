"use strict";
// Building elements. Strings only ever become text nodes, so no data can turn into markup.

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (isPresent(value)) node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity).filter(isPresent)) node.append(child);
  return node;
}

function isPresent(value) {
  return value !== undefined && value !== null && value !== false;
}

function html(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function section(id, title, ...children) {
  return html("section", { id }, html("h2", {}, title), children);
}

function tableRow(tag, cells) {
  return html("tr", {}, cells.map((cell) => html(tag, {}, cell)));
}

// Fills `list` a page at a time, so that the page costs the same for any number of results.
// Returns the button that asks for more.
function paged(list, items, render, firstPage) {
  const LATER_PAGE = 200;
  const button = html("button", { class: "more", click: () => extend(LATER_PAGE) });
  let shown = 0;
  function extend(count) {
    for (const item of items.slice(shown, shown + count)) list.append(render(item, shown++));
    const left = items.length - shown;
    button.hidden = !left;
    button.textContent =
      left > LATER_PAGE ? `Show ${LATER_PAGE} more of ${formatCount(left)}` : `Show ${left} more`;
  }
  extend(firstPage);
  return button;
}

// Builds its body when first opened.
function disclosure(attributes, summary, buildBody, open = false) {
  const details = html("details", attributes, html("summary", {}, summary));
  const build = () => details.children.length > 1 || details.append(buildBody());
  details.addEventListener("toggle", build);
  if (open) {
    build();
    details.open = true;
  }
  return details;
}

// The clipboard API is missing over plain HTTP, where the selection lets the user copy.
function copyable(text) {
  const block = html("pre", {}, text);
  const button = html("button", { click: copy }, "Copy");
  function copy() {
    getSelection().selectAllChildren(block);
    navigator.clipboard?.writeText(text).then(() => (button.textContent = "Copied"), () => {});
  }
  return html("div", { class: "copyable" }, block, button);
}
