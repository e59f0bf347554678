// Shows a referee's frames. Bots can influence them, so an SVG is only ever the source of an <img>,
// where a browser runs none of its scripts and fetches nothing for it.
"use strict";

const SVG_NAMESPACES = {
    "xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink",
};

/**
 * The address of a frame as an image, with the namespaces that it left out; null if it is text.
 * @param {string} frame
 */
function imageSource(frame) {
    // The declaration goes, since it may name another encoding than the one that it has by now.
    const markup = frame.trim().replace(/^<\?xml\s[^>]*>\s*/, "");
    const root = /^<(svg\b|[!?])/.test(markup) && /<svg\b[^>]*/.exec(markup);
    if (!root)
        return null;
    const missing = Object.entries(SVG_NAMESPACES)
        .filter(([name]) => !new RegExp(`\\s${name}\\s*=`).test(root[0]))
        .map(([name, value]) => ` ${name}="${value}"`).join("");
    return `data:image/svg+xml,${encodeURIComponent(markup.replace(/<svg\b/, `$&${missing}`))}`;
}

/** An element, and the way to put a frame in it. Its one image is reused, so nothing flickers. */
function frameScreen() {
    const text = h("pre"), image = h("img", { alt: "The referee's picture of the game" });
    const complaint = note("This frame is not well-formed SVG, so here is its text.");
    /** @param {HTMLElement[]} wanted */
    const reveal = (...wanted) => [image, complaint, text].forEach(each => {
        each.hidden = !wanted.includes(each);
    });
    let source = /** @type {string | null} */ (null);
    image.onload = () => source && reveal(image);
    image.onerror = () => source && reveal(complaint, text);

    /** @param {string} frame */
    function put(frame) {
        source = imageSource(frame);
        text.textContent = frame;
        if (source)
            image.src = source;
        else
            reveal(text);
    }
    reveal();
    return { element: h("figure.screen", image, complaint, text), put };
}
