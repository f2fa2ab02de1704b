import { brokenChain } from "./broken-chain.js";
import { callOnly } from "./call-only.js";
import type { TrustRuleName } from "./catalog.js";
import { conditionalAssertion } from "./conditional-assertion.js";
import { deadMock } from "./dead-mock.js";
import { incompleteAssertion } from "./incomplete-assertion.js";
import { focusedTest, skippedTest, todoTest } from "./markers.js";
import { missingAwait } from "./missing-await.js";
import { mockedBoundary } from "./mocked-boundary.js";
import { mockedSubject } from "./mocked-subject.js";
import { noAssertion } from "./no-assertion.js";
import { noSubject } from "./no-subject.js";
import type { Rule } from "./rule.js";
import { sourceText } from "./source-text.js";
import { swallowedFailure } from "./swallowed-failure.js";
import { tautology } from "./tautology.js";
import { weakAssertion } from "./weak-assertion.js";

export const trustRules: Readonly<Record<TrustRuleName, Rule>> = {
  "mocked-subject": mockedSubject,
  "no-subject": noSubject,
  "broken-chain": brokenChain,
  tautology,
  "incomplete-assertion": incompleteAssertion,
  "missing-await": missingAwait,
  "swallowed-failure": swallowedFailure,
  "no-assertion": noAssertion,
  "call-only": callOnly,
  "mocked-boundary": mockedBoundary,
  "conditional-assertion": conditionalAssertion,
  "weak-assertion": weakAssertion,
  "source-text": sourceText,
  "dead-mock": deadMock,
  "skipped-test": skippedTest,
  "focused-test": focusedTest,
  "todo-test": todoTest,
};
