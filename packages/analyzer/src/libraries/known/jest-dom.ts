import type { Library } from "./library.js";

export default {
  modules: /^@testing-library\/jest-dom/,
  matchers: `toBeInTheDocument toBeVisible toBeDisabled toBeEnabled toBeChecked toBeEmptyDOMElement toBeInvalid toBeValid
    toBeRequired toContainElement toContainHTML toHaveAccessibleName toHaveAccessibleDescription toHaveAttribute toHaveClass
    toHaveDisplayValue toHaveFocus toHaveFormValues toHaveRole toHaveStyle toHaveTextContent toHaveValue`,
} satisfies Library;
