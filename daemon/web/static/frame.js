// Shows a referee's frames. Bots can influence them, so an SVG is only ever drawn by an <img>,
// where a browser runs none of its scripts and fetches nothing for it.
"use strict";

const SVG_NAMESPACES = {
    "xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink",
};

/**
 * A frame as an SVG document, with the namespaces that it left out; null if it is text.
 * @param {string} frame
 */
function svgDocument(frame) {
    // The declaration goes, since it may name another encoding than the one that it has by now.
    const markup = frame.trim().replace(/^<\?xml\s[^>]*>\s*/, "");
    const root = /^<(svg\b|[!?])/.test(markup) && /<svg\b[^>]*/.exec(markup);
    if (!root)
        return null;
    const missing = Object.entries(SVG_NAMESPACES)
        .filter(([name]) => !new RegExp(`\\s${name}\\s*=`).test(root[0]))
        .map(([name, value]) => ` ${name}="${value}"`).join("");
    return markup.replace(/<svg\b/, `$&${missing}`);
}

/**
 * On a busy machine, Firefox says that a malformed image has loaded. What is parsed here is inert,
 * and its namespaces are changed, so that the browser takes none of it for a script or a style.
 * @param {string} markup
 */
function isWellFormed(markup) {
    const plain = markup.replace(/\sxmlns(?!:xml\s*=)[^\s=]*\s*=\s*["']/g, "$&inert:");
    return !new DOMParser().parseFromString(plain, "text/xml").querySelector("parsererror");
}

/**
 * An element, and the way to put a frame in it. A frame stays until a later one is ready, so
 * nothing flickers. Each has an image of its own, so that a late event is not taken for another's.
 */
function frameScreen() {
    const element = h("figure.screen");
    let lastPut = 0, lastShown = 0;

    /** @param {string} frame */
    function put(frame) {
        const turn = ++lastPut, markup = svgDocument(frame);
        /** @param {HTMLElement[]} content */
        function reveal(...content) {
            if (turn > lastShown) {
                lastShown = turn;
                element.replaceChildren(...content);
            }
        }
        if (!markup) {
            lastShown = turn;
            patch(element, h("pre", frame)); // so that a long text stays scrolled
            return;
        }
        const complain = () => reveal(
            note("This frame is not well-formed SVG, so here is its text."), h("pre", frame));
        const image = h("img", { alt: "The referee's picture of the game", onerror: complain });
        image.onload = () => isWellFormed(markup) ? reveal(image) : complain();
        image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
    }
    return { element, put };
}
