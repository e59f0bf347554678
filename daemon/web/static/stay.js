// The reader's time at one address. All that a view does later goes through it, and ends with it.
"use strict";

/** The history is written only after a pause this long, because browsers refuse a flood. */
const HISTORY_PAUSE_MS = 100;

class Stay {
    constructor() {
        /** @type {string | null} */
        this.hash = location.hash;
        /** How much of its view has been put on the page. */
        this.drawn = /** @type {"nothing" | "part" | "all"} */ ("nothing");
        /** @type {Map<string, number>} */
        this.timers = new Map();
        /** @type {Map<string, {basis: string, made: any}>} */
        this.kept = new Map();
    }

    /** The address changes some time before the browser tells of it. */
    get isOver() {
        return this.hash !== location.hash;
    }

    end() {
        this.hash = null;
    }

    /**
     * Does something later, in place of whatever waits under that name.
     * @param {string} name @param {number} delay @param {() => void} action
     */
    after(name, delay, action) {
        this.cancel(name);
        this.timers.set(name, setTimeout(() => this.isOver || action(), delay));
    }

    /** @param {string} name */
    cancel(name) {
        clearTimeout(this.timers.get(name));
    }

    /**
     * The same promise, except that it never settles once the stay is over.
     * @template T @param {Promise<T>} promise
     */
    during(promise) {
        return promise.finally(() => this.isOver && new Promise(() => {}));
    }

    /**
     * Makes a thing once, and again only when what it is made from has changed.
     * @template T @param {string} name @param {unknown} from @param {() => Promise<T>} make
     * @returns {Promise<T>}
     */
    async keep(name, from, make) {
        const basis = JSON.stringify(from);
        if (this.kept.get(name)?.basis !== basis)
            this.kept.set(name, { basis, made: await make() });
        return this.kept.get(name)?.made;
    }

    /**
     * Puts what is already shown in the address: nothing is drawn, and Back has no more steps. To
     * draw as well, use location.replace().
     * @param {string} view @param {Query} query
     */
    noteAddress(view, query) {
        this.after("address", HISTORY_PAUSE_MS, () => {
            history.replaceState(history.state, "", address(view, query));
            this.hash = location.hash;
        });
    }

    /** For a reload, and for Back. The browser would scroll before the view has arrived. */
    noteScroll() {
        if (this.drawn !== "nothing")
            this.after("scroll", HISTORY_PAUSE_MS, () => history.replaceState({ scrollY }, ""));
    }
}
