// The code of each rule in core's catalog, under the rule's name.
export { brokenChain as "broken-chain" } from "../rules/broken-chain.js";
export { callOnly as "call-only" } from "../rules/call-only.js";
export { conditionalAssertion as "conditional-assertion" } from "../rules/conditional-assertion.js";
export { deadMock as "dead-mock" } from "../rules/dead-mock.js";
export { incompleteAssertion as "incomplete-assertion" } from "../rules/incomplete-assertion.js";
export {
  focusedTest as "focused-test",
  skippedTest as "skipped-test",
  todoTest as "todo-test",
} from "../rules/markers.js";
export { missingAwait as "missing-await" } from "../rules/missing-await.js";
export { mockedBoundary as "mocked-boundary" } from "../rules/mocked-boundary.js";
export { mockedSubject as "mocked-subject" } from "../rules/mocked-subject.js";
export { noAssertion as "no-assertion" } from "../rules/no-assertion.js";
export { noSubject as "no-subject" } from "../rules/no-subject.js";
export { sourceText as "source-text" } from "../rules/source-text.js";
export { swallowedFailure as "swallowed-failure" } from "../rules/swallowed-failure.js";
export { tautology } from "../rules/tautology.js";
export { weakAssertion as "weak-assertion" } from "../rules/weak-assertion.js";
export { assertionRoulette as "assertion-roulette" } from "../design/assertion-roulette.js";
export { commentedOutTest as "commented-out-test" } from "../design/commented-out-test.js";
export { conditionalLogic as "conditional-logic" } from "../design/conditional-logic.js";
export { duplicatedTestCode as "duplicated-test-code" } from "../design/duplicated-test-code.js";
export { eagerTest as "eager-test" } from "../design/eager-test.js";
export { erraticTest as "erratic-test" } from "../design/erratic-test.js";
export { falseWaiver as "false-waiver" } from "../design/false-waiver.js";
export { fragileTest as "fragile-test" } from "../design/fragile-test.js";
export { generalFixture as "general-fixture" } from "../design/general-fixture.js";
export { irrelevantInformation as "irrelevant-information" } from "../design/irrelevant-information.js";
export { largeSnapshot as "large-snapshot" } from "../design/large-snapshot.js";
export { magicValue as "magic-value" } from "../design/magic-value.js";
export { missingWaiver as "missing-waiver" } from "../design/missing-waiver.js";
export { mysteryGuest as "mystery-guest" } from "../design/mystery-guest.js";
export { obscureTest as "obscure-test" } from "../design/obscure-test.js";
export { privateAccess as "private-access" } from "../design/private-access.js";
export { slowTest as "slow-test" } from "../design/slow-test.js";
export { testLogicInProduction as "test-logic-in-production" } from "../design/test-logic-in-production.js";
export { tooManyDoubles as "too-many-doubles" } from "../design/too-many-doubles.js";
export { unresetDouble as "unreset-double" } from "../design/unreset-double.js";
export { vagueName as "vague-name" } from "../design/vague-name.js";
