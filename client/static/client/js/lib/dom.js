// Describes elements and patches the document to match. Strings only ever become text nodes.

const SVG = "http://www.w3.org/2000/svg";
const LIVE_PROPERTIES = new Set(["value", "checked", "selected", "textContent"]);
const drawn = new WeakMap();

class Sketch {
  constructor(selector, props, children) {
    Object.assign(this, { selector, props, children });
  }
}

/**
 * `h("button.primary", { onclick }, "Play")`. A `class` is an object of names and conditions,
 * and `created` is called with the element when it is made.
 */
export function h(selector, ...children) {
  const props = children[0]?.constructor === Object ? children.shift() : {};
  return new Sketch(selector, props, children);
}

/** Elements that keep their place or `key` are kept, and so keep their focus and scrolling. */
export function patch(parent, children) {
  const wanted = new Map(flatten(children, ""));
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const id = drawn.get(node)?.id;
    if (wanted.has(id)) kept.set(id, node);
    else node.remove();
  }
  let next = parent.firstChild;
  for (const [id, child] of wanted) {
    const node = kept.get(id) ?? create(parent, child);
    update(node, child, id);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function* flatten(child, place) {
  if (Array.isArray(child)) {
    for (const [index, each] of child.entries()) yield* flatten(each, `${place}.${index}`);
  } else if (child instanceof Sketch) {
    const { key } = child.props;
    const slot = key === undefined ? place : `${place.replace(/\d+$/, "")}#${key}`;
    yield [`${slot} ${child.selector}`, child];
  } else if (typeof child === "string" || typeof child === "number") {
    yield [place, String(child)];
  }
}

function create(parent, child) {
  if (typeof child === "string") return document.createTextNode(child);
  const [tag] = child.selector.split(".");
  const isSvg = tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

function update(node, child, id) {
  if (typeof child === "string") {
    if (node.data !== child) node.data = child;
    drawn.set(node, { id });
    return;
  }
  const { key, created, ...props } = { ...child.props, class: classes(child) };
  const before = drawn.get(node)?.props ?? {};
  if (!drawn.has(node)) created?.(node);
  if (!("textContent" in props)) patch(node, child.children);
  for (const name of Object.keys({ ...before, ...props })) {
    if (LIVE_PROPERTIES.has(name)) {
      if (node[name] !== props[name]) node[name] = props[name];
    } else if (props[name] !== before[name]) {
      assign(node, name, props[name]);
    }
  }
  drawn.set(node, { id, props });
}

function classes({ selector, props }) {
  const chosen = Object.keys(props.class ?? {}).filter((name) => props.class[name]);
  return [...selector.split(".").slice(1), ...chosen].join(" ") || null;
}

function assign(node, name, value) {
  if (name.startsWith("on")) node[name] = value || null;
  else if (name.startsWith("default")) node[name] = value;
  else if (name.startsWith("aria-") && typeof value === "boolean") node.setAttribute(name, value);
  else if (value === null || value === undefined || value === false) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : value);
}
