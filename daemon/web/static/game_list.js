// A card batch's games: finding them by label, winner, ending and length, a page at a time.
"use strict";

const GAMES_A_PAGE = 25, SEARCH_SPELL_MS = 300;

/**
 * The latest search, and the batch as it was when that began. Each answer covers a stretch of
 * games, and says where to go on.
 * @type {{stay: Stay, basis: string, search: GameSearch} | null}
 */
let lastSearch = null;

/** @param {Query} query */
function gameFilterOf({ batch, label, winner, ending, min_moves: least, max_moves: most }) {
    return { batch, label, winner, ending, min_moves: least, max_moves: most };
}

/**
 * Goes on with the address's search, or begins it, until the page is full or it is time to show
 * how far it has come. One that is over begins again only if the batch has changed.
 * @param {BatchAnswer} answer @param {Query} query
 */
async function searchGames({ batch }, query) {
    const way = query.before ? "before" : "after", filter = gameFilterOf(query);
    const basis = JSON.stringify(batch), began = Date.now();
    if (lastSearch?.stay !== stay || (lastSearch.search.isOver && lastSearch.basis !== basis)) {
        lastSearch = { stay, basis, search: { isOver: false,
            games: [], next: query[way] ?? 0, matching: null, label_is: null } };
    }
    const own = lastSearch;
    let { search } = own;
    while (!search.isOver) {
        const found = await ask("games", { ...filter, [way]: search.next ?? 0 });
        const games = [...search.games, ...found.games];
        const hasAll = !query[way] && games.length === found.matching;
        const next = hasAll ? null : found.next;
        search = own.search = { ...found, games, next,
            isOver: next === null || games.length >= GAMES_A_PAGE };
        if (Date.now() - began >= SEARCH_SPELL_MS)
            break;
    }
    return search;
}

/** @param {Batch} batch */
function hasLabels({ kind }) {
    return kind === "deals" || kind === "tournament";
}

/** @param {Batch} batch @param {string} view that shows it @param {Query} query */
function gameFilter(batch, view, query) {
    /** @param {SubmitEvent & {target: HTMLFormElement}} event */
    function onsubmit(event) {
        event.preventDefault();
        location.assign(address(view, { batch: batch.batch, ...formValues(event.target) }));
    }
    /** @param {string} label @param {string} name @param {Record<string, string>} options */
    const choice = (label, name, options) => h("label", label,
        h("select", { name, onchange: event => event.target.form.requestSubmit() },
            Object.entries({ "": "Any", ...options }).map(([value, text]) =>
                h("option", { value, selected: value === query[name] }, text))));
    /** @param {string} label @param {string} name */
    const length = (label, name) => h("label", label, wholeField(name, query[name] ?? ""));
    return h("form.row.fields", { onsubmit, role: "search" },
        hasLabels(batch) && h("label", "Label",
            h("input", { name: "label", type: "search", value: query.label ?? "" })),
        choice("Winner", "winner", { A: "A", B: "B", draw: "Draw" }),
        choice("Ending", "ending", { won: "Won", limit: "Move limit", endless: "Endless" }),
        length("Moves from", "min_moves"), length("Moves to", "max_moves"),
        h("button", "Find"));
}

/** @param {BatchAnswer} answer @param {GameSearch} search @param {Query} query */
function searchStatus({ last_number: last }, search, { label }) {
    if (!search.isOver)
        return `Looking: at game ${whole(search.next)} of ${whole(last)}`;
    if (search.matching !== null)
        return counted(search.matching, "game");
    return search.label_is === "whole" ? `Labelled “${label}”` : `Labels that contain “${label}”`;
}

/**
 * Offers the game whose number is what was typed, when that is also the label of another.
 * @param {BatchAnswer} answer @param {GameSearch} search @param {Query} query
 */
function namesakeNote({ batch, last_number: last }, { games, label_is: labelIs }, { label }) {
    const number = typedNumber(`${label}`, last);
    return labelIs === "whole" && number && !games.some(game => `${game.number}` === number) &&
        h("p", `“${label}” is both a label and a game’s number. Choose a labelled game below, or `,
            replayLink(batch, number, `game number ${whole(number)}`), ".");
}

/**
 * @param {BatchAnswer} answer @param {GameSearch} search
 * @param {string} view that shows it @param {Query} query
 */
function gamesPanel(answer, search, view, query) {
    const { batch } = answer, games = search.games.slice(0, GAMES_A_PAGE);
    const hasMore = search.isOver && (search.next !== null || search.games.length > games.length);
    if (query.before)
        games.reverse();
    /** @param {Query} start */
    const page = start => address(view, { ...gameFilterOf(query), ...start });
    const hasEarlier = query.before ? hasMore : Boolean(query.after);
    const hasLater = query.before ? games.length > 0 : hasMore;
    return panel("Games", gameFilter(batch, view, query), namesakeNote(answer, search, query),
        batch.keep === "summary" && note("A summary counts every game, but can list only its 100 ",
            "longest won games and its first 100 endless ones. Any game opens by its number."),
        pager(searchStatus(answer, search, query),
            hasEarlier ? page(games[0] ? { before: games[0].number } : {}) : null,
            hasLater ? page({ after: games[games.length - 1].number }) : null),
        games.length === 0 ? search.isOver && note(query.after || query.before
            ? "No more games fit." : "No stored game fits.")
            : gameTable(batch, games, { head: "Result", cell: ({ winner, ending }) => marked(winner,
                ending === "won" ? `${winner} wins` : ending === "limit" ? "Limit" : "Endless") }));
}

/** @param {Query} query @returns {Promise<View>} */
async function gamesView(query) {
    const answer = await ask("batch", { batch: query.batch });
    const search = await searchGames(answer, query);
    const content = [heading("Find games", describeBatch(answer.batch), answer.batch.batch),
        gamesPanel(answer, search, "games", query)];
    return { title: `Games of ${answer.batch.batch}`, content, isPartial: !search.isOver };
}

/**
 * Opens the one game that has this text as its number or its label, or else offers a choice.
 * @param {BatchAnswer} answer @param {string} label
 */
async function openGame({ batch: { batch }, last_number: last }, label) {
    const found = await ask("games", { batch, label }).catch(() => null); // the list will say why
    const labelled = found?.label_is === "whole" ? found.games.map(game => `${game.number}`) : [];
    const numbers = [...new Set([...labelled, typedNumber(label, last) ?? []].flat())];
    const isPlain = found && numbers.length === 1 &&
        (found.label_is === "part" || labelled.length > 0); // a labelled game may be unplayed
    location.assign(isPlain ? address("game", { batch, number: numbers[0] })
        : address("games", { batch, label }));
}
