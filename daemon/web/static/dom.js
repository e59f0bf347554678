// Builds and updates elements. Strings only ever become text nodes, so no name can be markup.
"use strict";

/**
 * An absent child leaves an empty text node, so that its siblings keep their places for patch().
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {(Child | Attributes)[]} parts
 */
function fill(element, parts) {
    for (const part of parts) {
        if (Array.isArray(part))
            fill(element, part);
        else if (!part || typeof part === "string" || part instanceof Node)
            element.append(part || "");
        else
            Object.entries(part).forEach(([name, value]) => assign(element, name, value));
    }
    return element;
}

/** @param {HTMLElement | SVGElement} element @param {string} name @param {Attributes[0]} value */
function assign(element, name, value) {
    if (typeof value === "function")
        Object.assign(element, { [name]: value });
    else if (name === "style") // the content security policy forbids setting the attribute
        element.style.cssText = String(value);
    else if (value !== null && value !== false)
        element.setAttribute(name, String(value));
}

/** The spaces of a name that are hard to see: those at its ends, and those in a run. */
const ODD_SPACES = /(^ +| +$| {2,})/g;

/** Text that is alone in one of these is taken for a name. */
const NAME_HOLDERS = new Set(["a", "bdi", "h1", "h3", "mark", "option", "td", "th"]);

/**
 * A name with a sign for each odd space, for where there can be no styles.
 * @param {string} name
 */
function spelled(name) {
    return name.replace(ODD_SPACES, spaces => "␣".repeat(spaces.length));
}

/**
 * Lets "a b", "a  b" and "a b " be told apart, and still be copied as they are.
 * @param {HTMLElement} holder @param {string} name
 */
function markOddSpaces(holder, name) {
    const pieces = name.split(ODD_SPACES);
    if (pieces.length === 1)
        return;
    if (holder instanceof HTMLOptionElement) {
        holder.setAttribute("value", holder.getAttribute("value") ?? name);
        holder.label = spelled(name);
        return;
    }
    holder.replaceChildren(h("span", pieces.map((piece, i) =>
        i % 2 ? [...piece].map(space => h("span.space", space)) : piece)));
}

/**
 * An element, from a tag with any classes ("p.note"), attributes and children.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag | `${Tag}.${string}`} selector
 * @param {(Child | Attributes)[]} parts
 */
function h(selector, ...parts) {
    const [tag, ...classes] = selector.split(".");
    const element = document.createElement(/** @type {Tag} */ (tag));
    fill(element, [{ class: classes.join(" ") || null }, ...parts]);
    if (NAME_HOLDERS.has(tag) && element.childNodes.length === 1 && !element.firstElementChild)
        markOddSpaces(element, element.textContent ?? "");
    return element;
}

/** @param {string} tag @param {(Child | Attributes)[]} parts */
function svg(tag, ...parts) {
    return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), parts);
}

/**
 * One of the page's own elements.
 * @param {string} selector
 */
function landmark(selector) {
    return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {Node | null} node @returns {node is Field} */
function isField(node) {
    return node instanceof HTMLInputElement || node instanceof HTMLSelectElement;
}

/**
 * What a field holds, and what it held when it was drawn.
 * @param {Field} field
 */
function fieldState(field) {
    if (field instanceof HTMLSelectElement) {
        const drawn = [...field.options].find(each => each.defaultSelected) ?? field.options[0];
        return { held: field.value, drawn: drawn?.value };
    }
    return field.type === "checkbox" ? { held: field.checked, drawn: field.defaultChecked }
        : { held: field.value, drawn: field.defaultValue };
}

/**
 * The names of the fields in a node, by which it is recognised when its place has changed.
 * @param {Node} node
 */
function fieldNames(node) {
    const inner = node instanceof Element ? node.querySelectorAll("input, select") : [];
    return [node, ...inner].filter(isField).map(field => field.name);
}

/** @param {Node} node */
function keyOf(node) {
    return node instanceof HTMLElement ? node.dataset.key : undefined;
}

/**
 * Pairs children by their `data-key`, so that each keeps its state when others come and go.
 * @param {Node} shown @param {ChildNode[]} before @param {ChildNode[]} after
 */
function patchKeyed(shown, before, after) {
    const wanted = new Set(after.map(keyOf)), kept = new Map();
    before.forEach(node => wanted.has(keyOf(node)) ? kept.set(keyOf(node), node) : node.remove());
    after.forEach((node, i) => {
        const old = kept.get(keyOf(node));
        if (old !== shown.childNodes[i] || !old)
            shown.insertBefore(old ?? node, shown.childNodes[i] ?? null);
        if (old)
            patchNode(old, node);
    });
}

/**
 * Without keys, pairs children by position, counting from the one with the field in use if there is
 * one: a field that is moved or replaced loses its focus.
 * @param {Node} shown @param {ChildNode[]} after
 */
function patchChildren(shown, after) {
    const before = [...shown.childNodes];
    if (after.length > 0 && after.every(keyOf)) {
        patchKeyed(shown, before, after);
        return;
    }
    const focused = document.activeElement;
    if (isField(focused) && shown.contains(focused)) {
        const from = before.findIndex(node => node.contains(focused));
        const to = after.findIndex(node => fieldNames(node).includes(focused.name));
        if (to >= 0 && to < from)
            before.splice(to, from - to).forEach(node => node.remove());
        else if (to > from)
            before[from].before(...after.splice(from, to - from));
    }
    before.slice(after.length).forEach(node => node.remove());
    after.forEach((node, i) => before[i] ? patchNode(before[i], node) : shown.appendChild(node));
}

/** @param {HTMLElement | SVGElement} shown @param {HTMLElement} fresh */
function patchElement(shown, fresh) {
    if (shown instanceof HTMLDetailsElement) // the reader opens and shuts it
        fresh.toggleAttribute("open", shown.open);
    for (const name of shown.getAttributeNames().filter(each => !fresh.hasAttribute(each)))
        shown.removeAttribute(name);
    for (const { name, value } of fresh.attributes) {
        if (shown.getAttribute(name) !== value)
            assign(shown, name, value);
    }
    const { onchange, onclick, oninput, onkeydown, onsubmit } = fresh;
    Object.assign(shown, { onchange, onclick, oninput, onkeydown, onsubmit });
    patchChildren(shown, [...fresh.childNodes]);
}

/**
 * A field takes a value only when the view gives it a new one, and never over what is being typed.
 * @param {Field} shown @param {Field} fresh
 */
function patchField(shown, fresh) {
    const { held, drawn } = fieldState(shown), wanted = fieldState(fresh).drawn;
    const isInUse = shown === document.activeElement;
    if (isInUse && wanted === drawn && shown instanceof HTMLSelectElement) {
        shown.onchange = fresh.onchange; // it may be open, so its options are left alone
        return;
    }
    patchElement(shown, fresh);
    const value = wanted === drawn || (isInUse && held !== drawn) ? held : wanted;
    if (value !== fieldState(shown).held)
        Object.assign(shown, typeof value === "boolean" ? { checked: value } : { value });
}

/** @type {WeakSet<Node>} */
const selfDrawn = new WeakSet();

/**
 * An element that redraws itself, which patch() keeps or replaces whole. To be kept, it must be
 * given to patch() again, and not inside another.
 * @param {HTMLElement} element
 */
function drawsItself(element) {
    selfDrawn.add(element);
    return element;
}

/** @param {ChildNode} shown @param {ChildNode} fresh */
function patchNode(shown, fresh) {
    if (shown === fresh)
        return;
    if (isField(shown) && isField(fresh) && shown.name === fresh.name && shown.type === fresh.type)
        patchField(shown, fresh);
    else if (shown.nodeName !== fresh.nodeName || isField(shown) ||
        selfDrawn.has(shown) || selfDrawn.has(fresh))
        shown.replaceWith(fresh);
    else if (shown instanceof HTMLElement || shown instanceof SVGElement)
        patchElement(shown, /** @type {HTMLElement} */ (fresh));
    else if (shown.nodeValue !== fresh.nodeValue)
        shown.nodeValue = fresh.nodeValue;
}

/** @param {Child} content @returns {ChildNode[]} */
function nodesOf(content) {
    return Array.isArray(content) ? content.flatMap(nodesOf)
        : [content instanceof Node ? /** @type {ChildNode} */ (content) : new Text(content || "")];
}

/**
 * Makes `parent` hold `content` by changing only what differs, which keeps focus, typed text and
 * scrolling. When rows change places, the focus follows its link.
 * @param {HTMLElement} parent @param {Child} content
 */
function patch(parent, content) {
    const focusedLink = () => document.activeElement?.closest("a")?.href;
    const links = () => [...parent.querySelectorAll("a")];
    const href = focusedLink();
    patchChildren(parent, nodesOf(content));
    if (href && href !== focusedLink())
        links().find(a => a.href === href)?.focus({ preventScroll: true });
}
