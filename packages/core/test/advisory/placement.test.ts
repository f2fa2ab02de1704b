import { placeFeature, type Feature } from "@truegreen/core";
import { describe, expect, it } from "vitest";

function outline(feature: Feature) {
  const { shape, rows, techniques, quadrants } = placeFeature(feature);
  return {
    shape,
    layers: rows.map(({ layer, gates }) => [layer, ...gates].join(" ")),
    techniques: techniques.map(({ technique }) => technique),
    exploratory: quadrants[2].state,
  };
}

describe("placeFeature", () => {
  it("places an order in React and Express", () => {
    const behaviors = [
      "The total is the sum of the lines, less the discount",
      "POST /orders persists the order",
      "The form is disabled while the order is pending",
      "The customer submits the order and sees a confirmation",
    ];
    expect(outline({ feature: "Place an order", stack: ["react", "express"], behaviors })).toEqual({
      shape: "trophy",
      layers: ["unit", "integration", "component", "e2e A"],
      techniques: ["property-based", "schema-validation"],
      exploratory: "empty",
    });
  });

  it("places a money transfer in Spring Boot", () => {
    const behaviors = [
      "A transfer never takes a balance past the overdraft limit",
      "The service debits one account, then credits the other, and retries if the broker is down",
      "The controller maps the request to a transfer",
      "The repository saves both entries",
      "The event has the shape that the ledger service consumes",
    ];
    expect(outline({ feature: "Transfer money", stack: "spring-boot", behaviors })).toEqual({
      shape: "pyramid",
      layers: ["unit", "unit", "component", "integration", "contract"],
      techniques: ["property-based", "chaos"],
      exploratory: "not-applicable",
    });
  });

  it("places adding to a cart with HTMX", () => {
    const behaviors = [
      "The cart total is recalculated",
      "POST /cart renders the cart fragment",
      "The button carries the hx-target and hx-swap attributes",
      "The user clicks Add and sees that the badge updates",
    ];
    expect(outline({ feature: "Add to cart", stack: "htmx", behaviors })).toMatchObject({
      layers: ["unit", "integration D", "component", "e2e C"],
      techniques: ["approval"],
    });
  });

  it.each([
    "The fragment carries its hx-target",
    "The cart row has hx-swap, so that it is swapped in place",
    "GET /cart returns a fragment with the right hx-target",
  ])("reads the markup of a swap at the component layer: %s", (behavior) => {
    expect(outline({ feature: "Cart", stack: "htmx", behaviors: [behavior] }).layers).toEqual(["component"]);
  });

  it.each([
    [{ behavior: "Tax is rounded once", foundAt: "integration" }, "integration B"],
    [{ behavior: "The draft is saved", foundAt: "unit" }, "integration B"],
    [{ behavior: "The layout holds on a phone" }, "e2e D"],
    [{ behavior: "The layout is chosen by width", traits: ["logic"] }, "unit"],
  ] as const)("lets a gate raise a layer and never lower it: %j", (behavior, placed) => {
    expect(outline({ feature: "Any", behaviors: [behavior] }).layers).toEqual([placed]);
  });
});
