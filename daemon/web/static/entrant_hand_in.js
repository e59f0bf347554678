// Handing in: choosing a file, sending it, and what became of it.
"use strict";

const PROTOCOLS = {
    "": "Detect it", "lines": "A program that prints lines", "kaggle": "A Kaggle agent",
    "rpscontest": "An rpscontest script",
};

/** @param {number} bytes */
function fileSize(bytes) {
    return bytes < 1024 ? counted(bytes, "byte")
        : bytes < 2 ** 20 ? `${decimal(bytes / 1024)} KB` : `${decimal(bytes / 2 ** 20)} MB`;
}

/**
 * Why there is no use in sending a file; empty if there is.
 * @param {File} file @param {Me} me
 */
function objectionTo({ name, size }, me) {
    if (timeLeft(me) <= 0)
        return "The deadline has passed.";
    if (size > me.most_bytes) {
        return `${name} is too large: it has ${counted(size, "byte")}, and the limit is ` +
            `${whole(me.most_bytes)}.`;
    }
    return size === 0 ? `${name} is empty.` : "";
}

/** @param {File[]} files @param {boolean} hasFolder */
function chooseFiles(files, hasFolder = false) {
    if (!visit.me || visit.sent !== null || files.length === 0)
        return;
    visit.complaint = hasFolder || files.length > 1
        ? "Hand in one file. Put a folder, or several files, in a zip archive first."
        : objectionTo(files[0], visit.me);
    visit.file = visit.complaint ? null : files[0];
    redrawHome();
}

/**
 * Takes files that are dropped anywhere: a browser would leave the page to show one that missed.
 * @param {DragEvent} event
 */
function handleDrag(event) {
    const { type, dataTransfer: dragged } = event;
    if (!dragged?.types.includes("Files"))
        return;
    event.preventDefault();
    document.body.classList.toggle("dragging", type === "dragover");
    if (type === "drop") {
        chooseFiles([...dragged.files],
            [...dragged.items].some(item => item.webkitGetAsEntry()?.isDirectory));
        location.assign("#/");
    }
}

/** @param {Visit} own @param {File} file @returns {Promise<Receipt>} */
async function send(own, file) {
    // Read first, or a file that has changed would look like a fault of the network.
    const body = await file.arrayBuffer().catch(() => {
        own.file = null;
        throw new Refusal("It has changed, or cannot be read. Choose it again.");
    });
    const query = { name: file.name, protocol: own.protocol };
    const reply = await upload(own, query, body, share => {
        own.sent = share;
        redrawHome();
    }).catch(() => null);
    if (!reply || (reply.status >= 500 && !reply.text.startsWith("{"))) {
        throw new Error("No answer came, so it may not have arrived. Hand it in again: " +
            "the same file makes only one version.");
    }
    return entrantAnswerIn(own, reply);
}

/** @param {SubmitEvent} event */
async function handIn(event) {
    event.preventDefault();
    const own = visit, { file, me } = own;
    if (own.sent !== null || !me)
        return;
    own.complaint = file ? objectionTo(file, me) : "Choose a file first.";
    if (file && !own.complaint) {
        Object.assign(own, { sent: 0, receipt: null, promotion: null });
        redrawHome();
        try {
            const receipt = await send(own, file), newest = me.versions[0]?.version ?? 0;
            own.receipt = { ...receipt, newest: Math.max(newest, receipt.version) };
            own.file = null;
        } catch (error) {
            own.complaint = `${file.name}: ${reasonFor(error)}`;
        }
        own.sent = null;
    }
    refreshHome();
}

/**
 * The answer to this page's last hand-in, until a version comes by another way.
 * @param {Me} me
 */
function standingReceipt({ versions }) {
    const { receipt } = visit;
    return receipt && !versions.some(each => each.version > receipt.newest) ? receipt : null;
}

/**
 * The version that was just handed in, or else the newest.
 * @param {Me} me @returns {Pick<Version, "version" | "state" | "error"> | undefined}
 */
function watchedVersion(me) {
    const receipt = standingReceipt(me);
    return receipt ? me.versions.find(each => each.version === receipt.version) ??
        { ...receipt, error: null } : me.versions[0];
}

/** @param {Me} me */
function checkOutcome(me) {
    const watched = watchedVersion(me), receipt = standingReceipt(me);
    if (!watched || (!receipt && !["pending", "broken"].includes(watched.state)))
        return null;
    const { version, state, error } = watched;
    const current = me.versions.find(each => each.state === "current");
    /** @type {Record<string, string>} */
    const fates = {
        pending: error ? "is stored, and is waiting:" : "is stored. Its entry check is under way…",
        current: "passed its entry check, and is in play.",
        broken: "failed its entry check.",
        superseded: "is stored, but another version is in play.",
    };
    return h("div", { class: `outcome ${state}` },
        receipt?.result === "unchanged" && h("p", "You have handed in these files before."),
        h("p", h("b", `Version ${version} ${fates[state] ?? `is stored, as ${state}.`}`),
            state === "broken" && (current ? ` Version ${current.version} stays in play.`
                : " You have no version in play.")),
        error && causeAndLog(error),
        receipt?.start ? note("It starts at ", h("code", receipt.start), ".") : null);
}

/** @param {Me} me */
function handInForm({ batch, most_bytes: most }) {
    const { file, sent, protocol } = visit;
    /** @param {Event & {target: HTMLInputElement}} event */
    function onchange({ target }) {
        const files = [...target.files ?? []];
        target.value = ""; // or choosing the same file after an edit would not be noticed
        chooseFiles(files);
    }
    return h("form.column", { onsubmit: handIn },
        h("label.drop",
            h("input", { name: "file", type: "file", onchange }),
            file ? h("b", h("bdi", file.name))
                : h("b", "Choose a file", h("span.extra", ", or drop it here")),
            h("span.note", file ? `${fileSize(file.size)} · not handed in yet`
                : `One source file, or a zip or tar archive, of up to ${fileSize(most)}`)),
        h("div.row.fields",
            h("button.primary", { "aria-disabled": !file || sent !== null }, "Hand in"),
            hasRounds(batch) && h("label.row", "Kind of bot",
                h("select", { name: "protocol" },
                    { onchange: ({ target }) => Object.assign(visit, { protocol: target.value }) },
                    Object.entries(PROTOCOLS).map(([value, words]) =>
                        h("option", { value, selected: value === protocol }, words))))));
}

function curlLine() {
    const url = new URL("entrant/submit?name=bot.py", location.href).href.replace(/'/g, "%27");
    return `curl -H 'Authorization: ${authorization(visit)}' --data-binary @bot.py '${url}'`;
}

/** Over plain HTTP there is no clipboard to write to, so the line is selected instead. */
async function copyCurlLine() {
    const own = visit;
    try {
        await navigator.clipboard.writeText(curlLine());
        own.copied = "Copied.";
    } catch {
        getSelection()?.selectAllChildren(landmark(".curl pre"));
        own.copied = document.execCommand("copy") ? "Copied." : "It is selected: copy it now.";
    }
    redrawHome();
}

function curlDetails() {
    return h("details.curl", h("summary", "Hand in from a terminal (shows your key)"),
        h("div.column",
            h("pre", curlLine()),
            h("div.row", h("button", { onclick: copyCurlLine }, "Copy"),
                h("span.note", { role: "status" }, visit.copied)),
            note("Put your file's name in place of ", h("code", "bot.py"), ", both times.")));
}

/** @param {Me} me */
function handInPanel(me) {
    const { sent, complaint } = visit, isOpen = timeLeft(me) > 0;
    return panel("Hand in",
        isOpen ? handInForm(me)
            : h("p", "The deadline has passed, so nothing more can be handed in or changed."),
        sent !== null && h("progress.running", { value: sent, "aria-label": "Upload" }),
        h("div.said", { role: "alert" }, complaint && h("p.outcome.failed", complaint)),
        h("div.said", { role: "status" },
            sent === null ? checkOutcome(me) : h("p.muted", sent < 1 ? "Sending…" : "Storing…")),
        isOpen && curlDetails());
}
