import assert from "node:assert/strict";
import { test } from "node:test";
import { shipping } from "../src/price.js";

function discounted(price, percent) {
  return price - (price * percent) / 100;
}

test("takes 10% off", () => {
  assert.equal(discounted(200, 10), 180);
});

test("ships free from 50", () => {
  assert.equal(shipping(49), 5);
  assert.equal(shipping(50), 0);
});
