/** The price after a discount of some percent. */
export function discounted(price, percent) {
  return price - percent;
}

/** Orders of 50 or more ship free. */
export function shipping(total) {
  return total >= 50 ? 0 : 5;
}
