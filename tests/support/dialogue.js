// Drives Debug's by-hand dialogue as a student would. One page serves any number of dialogues.

const MOST_TESTS = 60;

/** Runs in the page. Enters an answer, if it is given one, and waits for what follows from it. */
async function exchange(printed) {
  const byId = (id) => document.querySelector(`[data-testid="${id}"]`);
  const drawn = async () => {
    await new Promise((resolve) => setTimeout(resolve));
    while (document.querySelector("#app[data-working]"))
      await new Promise((resolve) => setTimeout(resolve, 5));
  };
  if (printed !== undefined) {
    const field = byId("test-answer");
    field.value = printed;
    field.dispatchEvent(new Event("input"));
    await Promise.resolve();
    byId(byId("send").ariaDisabled === "true" ? "no-number" : "send").click();
  }
  await drawn();
  // On a busy machine a call can use up its time. Until it is given more, nothing is known.
  const stopped = () => document.querySelector(".next-test .job button");
  for (let tries = 0; stopped(); tries++) {
    if (tries === 2) throw new Error(`the page gave up: ${byId("caption").textContent}`);
    stopped().click();
    await drawn();
  }
  const named = (prefix) =>
    [...document.querySelectorAll(`[data-testid^="${prefix}"]`)].map((each) =>
      each.dataset.testid.slice(prefix.length),
    );
  return {
    asked: byId("test-answer") ? byId("test-text").textContent : null,
    purpose: byId("purpose")?.dataset.purpose ?? null,
    verdict: byId("verdict")?.dataset.verdict ?? null,
    cause: named("mistake-")[0] ?? null,
    causeTitle: document.querySelector(".cause b")?.textContent ?? null,
    clues: named("clue-"),
    counterexample: byId("counterexample")?.textContent ?? null,
    wrongStep: byId("wrong-step")?.dataset.source ?? null,
  };
}

/**
 * Answers the tests on show until none is asked, or until `most` have been answered.
 * `program` takes the text of an input and gives, or promises, what is printed. Its last line is
 * entered; if that is no answer, "It printed no number" is pressed.
 *
 * Returns `tests`, the count answered; `ended`; and what the result shows: `verdict`, `cause` (an
 * id) and `causeTitle`, `clues` (ids), `counterexample` (text) and `wrongStep` ("program" if it
 * was seen, "rule" if it follows from the cause). What is not shown is null.
 */
export async function answerTests(page, program, most = MOST_TESTS) {
  let shown = await page.evaluate(exchange);
  let tests = 0;
  for (; shown.asked !== null && tests < most; tests++) {
    const printed = String((await program(shown.asked)) ?? "");
    shown = await page.evaluate(exchange, printed.trim().split("\n").at(-1));
  }
  return { ...shown, tests, ended: shown.asked === null };
}

/** Runs in the page. */
async function startAfresh({ puzzle, setting }) {
  for (const id of [`puzzle-${puzzle}`, "mode-debug", "by-hand", "start-again"]) {
    document.querySelector(`[data-testid="${id}"]`)?.click();
    await Promise.resolve();
  }
  const list = document.querySelector(".setup select");
  list.value = setting;
  list.dispatchEvent(new Event("change"));
}

/**
 * A whole dialogue from the start, in a page from `openPage`. It returns what `answerTests` does.
 * `puzzle` is "2048" or "gears"; `limit` is for 2048, and `form` for gears.
 */
export async function runDialogue(page, program, { puzzle, limit = 5, form = "four", most }) {
  await page.evaluate(startAfresh, { puzzle, setting: puzzle === "gears" ? form : String(limit) });
  return answerTests(page, program, most);
}
