// Reading what is typed.
"use strict";

/** Digits, plain or in groups of three. */
const WHOLE_PATTERN = /\s*(\d+|\d{1,3}(,\d{3})+)\s*/.source;

/** The largest that a route takes. Nothing is counted beyond it. */
const MOST_WHOLE = 2n ** 63n - 1n;

/**
 * With no digit rounded; null for any other text.
 * @param {string} text
 */
function typedWhole(text) {
    return new RegExp(`^${WHOLE_PATTERN}$`).test(text) ? BigInt(text.replace(/,/g, "")) : null;
}

/**
 * The digits of a number from 1 to `most`; null for any other text.
 * @param {string} text @param {Whole} most
 */
function typedNumber(text, most) {
    const number = typedWhole(text);
    return number && number <= BigInt(most) ? `${number}` : null;
}

/**
 * A field as a parameter. Spaces around typed text mean nothing, but those of a chosen name count.
 * @param {Field} field
 */
function typedIn(field) {
    if (field instanceof HTMLSelectElement)
        return field.value;
    if (field.type === "checkbox")
        return field.checked ? "1" : "";
    const number = field.pattern === WHOLE_PATTERN ? typedWhole(field.value) : null;
    if (number !== null)
        return `${within(number, MOST_WHOLE)}`;
    return Number.isNaN(field.valueAsNumber) ? field.value.trim() : `${field.valueAsNumber}`;
}

/** @param {HTMLFormElement} form */
function formValues(form) {
    return Object.fromEntries([...form.elements].filter(isField)
        .map(field => [field.name, typedIn(field)]));
}

/**
 * A filter's field for a whole number. The browser marks any other text, and holds the form back.
 * @param {string} name @param {string | number} value
 */
function wholeField(name, value) {
    return h("input.digits", { name, value, type: "text", inputmode: "numeric" },
        { pattern: WHOLE_PATTERN, title: "A whole number, such as 1000 or 1,000" },
        { placeholder: "Any" });
}

/**
 * A handler that goes to the same view, with the changed field as a parameter.
 * @param {string} view @param {Query} query
 * @returns {(event: Event & {target: Field}) => void}
 */
function fieldToAddress(view, query) {
    return ({ target }) => {
        if (target.reportValidity())
            location.assign(address(view, { ...query, [target.name]: typedIn(target) }));
    };
}

/**
 * One field and its button.
 * @param {string} label @param {Attributes} attributes of the field
 * @param {(field: HTMLInputElement) => void} onAnswer
 */
function askForm(label, attributes, onAnswer) {
    /** @param {SubmitEvent & {target: HTMLFormElement}} event */
    function onsubmit(event) {
        event.preventDefault();
        onAnswer(event.target.querySelectorAll("input")[0]);
    }
    const input = h("input", { name: "number", type: "text", required: true, autocomplete: "off" },
        attributes, { oninput: event => event.target.setCustomValidity("") });
    return h("form.row", { onsubmit }, h("label.row", label, input), h("button", "Show"));
}

/**
 * Asks for a number from 1 to `most`.
 * @param {string} label @param {Whole} most @param {(digits: string) => void} onNumber
 */
function jumpForm(label, most, onNumber) {
    return askForm(label, { inputmode: "numeric", size: Math.max(8, `${most}`.length) }, field => {
        const number = typedNumber(field.value, most);
        field.setCustomValidity(number ? "" : `Type a number from 1 to ${whole(most)}.`);
        if (field.reportValidity() && number)
            onNumber(number);
    });
}
