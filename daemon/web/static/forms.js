// Reading what is typed.
"use strict";

/**
 * Digits, plain or in groups of three, with none rounded; null for any other text.
 * @param {string} text
 */
function typedWhole(text) {
    return /^\s*(\d+|\d{1,3}(,\d{3})+)\s*$/.test(text) ? BigInt(text.replace(/,/g, "")) : null;
}

/** @param {HTMLFormElement} form */
function formValues(form) {
    return Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, `${value}`]));
}

/**
 * A handler that goes to the same view, with the changed field as a parameter.
 * @param {string} view @param {Query} query
 * @returns {(event: Event & {target: HTMLInputElement}) => void}
 */
function fieldToAddress(view, query) {
    return ({ target }) => {
        const value = target.type === "checkbox" ? target.checked ? 1 : "" : target.value;
        if (target.reportValidity())
            location.assign(address(view, { ...query, [target.name]: value }));
    };
}

/**
 * Asks for a number from 1 to `most`. Other text is refused, unless there is a use for it.
 * @param {string} label @param {Whole} most @param {(digits: string) => void} onNumber
 * @param {(text: string) => void} [onText]
 */
function jumpForm(label, most, onNumber, onText) {
    /** @param {SubmitEvent & {target: HTMLFormElement}} event */
    function onsubmit(event) {
        event.preventDefault();
        const [field] = event.target.querySelectorAll("input"), number = typedWhole(field.value);
        if (number && number <= BigInt(most)) {
            onNumber(`${number}`);
        } else if (onText) {
            onText(field.value);
        } else {
            field.setCustomValidity(`Type a number from 1 to ${whole(most)}.`);
            field.reportValidity();
        }
    }
    const input = h("input", { name: "number", type: "text", required: true, autocomplete: "off" },
        { inputmode: onText ? null : "numeric", size: Math.max(onText ? 14 : 8, `${most}`.length) },
        { oninput: event => event.target.setCustomValidity("") });
    return h("form.row", { onsubmit }, h("label.row", label, input), h("button", "Show"));
}
