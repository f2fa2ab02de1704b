import type { JSHandle, Page } from "playwright-core";
import { checkOf, type Check } from "./check.js";
import type { PageTools } from "./page-tools.js";

const MOST_PRESSES = 200;
/** Two screenshots judge one control, so only this many are judged that way. */
const MOST_COMPARED = 25;

/** Tabs through the page: focus must show on each control, and must not be trapped. */
export async function checkFocus(page: Page, tools: JSHandle<PageTools>): Promise<Check> {
  const faults: string[] = [];
  const tour = { reached: 0, compared: 0, skipped: 0, exits: 0, hasTriedEscape: false };
  let presses = 0;

  for (; presses < MOST_PRESSES && tour.exits < 2; presses++) {
    await page.keyboard.press("Tab");
    const stop = await tools.evaluate((inPage) => inPage.noteFocus());
    if (stop.at === "nothing") tour.exits++;
    if (stop.at === "new") {
      tour.reached++;
      if (stop.isMarked) continue;
      if (tour.compared++ >= MOST_COMPARED) tour.skipped++;
      else if (!(await showsFocus(page, tools))) faults.push(`Focus is not visible on ${stop.element}.`);
    }
    if (stop.at !== "visited") continue;

    const [missed] = await tools.evaluate((inPage) => inPage.unreached());
    if (tour.exits > 0 || missed === undefined) break;
    if (tour.hasTriedEscape) {
      faults.push(`Focus is trapped at ${stop.element}: Tab never reaches ${missed}.`);
      break;
    }
    // Editors keep Tab for themselves until Escape is pressed.
    await page.keyboard.press("Escape");
    tour.hasTriedEscape = true;
  }

  const summary = [
    `Controls reached by Tab: ${tour.reached}.`,
    ...(presses === MOST_PRESSES ? [`Stopped after ${MOST_PRESSES} presses.`] : []),
    ...(tour.skipped > 0 ? [`Whether focus shows was not judged on the last ${tour.skipped}.`] : []),
  ];
  return checkOf("focus", faults, summary.join(" "));
}

/** Any pixel may be the indicator: a shadow, a colour, or a ring drawn on the parent. */
async function showsFocus(page: Page, tools: JSHandle<PageTools>): Promise<boolean> {
  const picture = () => page.screenshot({ animations: "disabled" });
  const focused = await picture();
  await tools.evaluate((inPage) => inPage.setFocused(false));
  const blurred = await picture();
  await tools.evaluate((inPage) => inPage.setFocused(true));
  return !focused.equals(blurred);
}
