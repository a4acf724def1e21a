// Shorthands for the document.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children Strings stay text, whoever wrote them.
 */
export function html(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties).append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @param {string} text @param {() => void} onclick */
export const button = (text, onclick) => html('button', { type: 'button', onclick }, text);

/** Replaces the message above the board. @param {(Node | string)[]} content */
export function say(...content) {
  const message = byId('message');
  // It keeps the room that it has, so that the board does not shift between two clicks.
  message.style.setProperty('--held', `${message.getBoundingClientRect().height}px`);
  message.replaceChildren(...content);
  message.className = '';
}

/** Gives back any room that the message no longer needs. */
export const fitMessage = () => byId('message').style.removeProperty('--held');

/** Says what has gone wrong. @param {(Node | string)[]} content */
export function complain(...content) {
  say(...content);
  byId('message').className = 'refused';
}
