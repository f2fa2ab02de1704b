import type { Shape } from "../html/report-data.js";
import { bar, legend, total } from "./bar.js";
import { h, plural } from "./dom.js";
import type { View } from "./view.js";

/** The layers as bars about one axis, so that their outline is the suite's shape. */
export function shapeView({ name, layers, problems }: Shape): View {
  const widest = Math.max(1, ...layers.map(({ segments }) => total(segments)));
  const rows = layers.map(({ name: layer, segments, time }) => {
    const count = total(segments);
    return h(
      "div",
      "layer",
      h(
        "div",
        {},
        h("h3", {}, layer),
        h("span", "muted", [plural(count, "test"), time].filter(Boolean).join(" · ")),
      ),
      h("div", "axis", count > 0 && h("div", { style: `width: ${(100 * count) / widest}%` }, bar(segments))),
      legend(segments),
    );
  });
  return {
    element: h(
      "section",
      "panel",
      h("h2", {}, name ? `Shape: ${name}` : "Too few tests to have a shape"),
      rows,
      problems.map(({ message, remedy }) => h("p", "caution warn", h("b", {}, message), ` ${remedy}`)),
    ),
  };
}
