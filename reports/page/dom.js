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

function card(...children) {
  return html("div", { class: "card" }, children);
}

function twoLines(first, second) {
  return [first, second && html("small", {}, second)];
}

// For when the element that had the focus is gone.
function focusOn(node) {
  if (node.tabIndex < 0) node.tabIndex = -1;
  node.focus({ preventScroll: true });
}
