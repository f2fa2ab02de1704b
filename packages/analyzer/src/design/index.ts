import { remedyFor } from "@truegreen/core/internal";
import type { Rule } from "../rules/rule.js";
import type { DesignRuleName } from "./catalog.js";
import { assertionRoulette } from "./assertion-roulette.js";
import { commentedOutTest } from "./commented-out-test.js";
import { conditionalLogic } from "./conditional-logic.js";
import { duplicatedTestCode } from "./duplicated-test-code.js";
import { eagerTest } from "./eager-test.js";
import { erraticTest } from "./erratic-test.js";
import { falseWaiver } from "./false-waiver.js";
import { fragileTest } from "./fragile-test.js";
import { generalFixture } from "./general-fixture.js";
import { irrelevantInformation } from "./irrelevant-information.js";
import { largeSnapshot } from "./large-snapshot.js";
import { magicValue } from "./magic-value.js";
import { missingWaiver } from "./missing-waiver.js";
import { mysteryGuest } from "./mystery-guest.js";
import { obscureTest } from "./obscure-test.js";
import { privateAccess } from "./private-access.js";
import { slowTest } from "./slow-test.js";
import { testLogicInProduction } from "./test-logic-in-production.js";
import { tooManyDoubles } from "./too-many-doubles.js";
import { unresetDouble } from "./unreset-double.js";
import { vagueName } from "./vague-name.js";

const rules: Record<DesignRuleName, Rule> = {
  "unreset-double": unresetDouble,
  "private-access": privateAccess,
  "commented-out-test": commentedOutTest,
  "large-snapshot": largeSnapshot,
  "vague-name": vagueName,
  "too-many-doubles": tooManyDoubles,
  "obscure-test": obscureTest,
  "eager-test": eagerTest,
  "mystery-guest": mysteryGuest,
  "general-fixture": generalFixture,
  "irrelevant-information": irrelevantInformation,
  "assertion-roulette": assertionRoulette,
  "conditional-logic": conditionalLogic,
  "magic-value": magicValue,
  "duplicated-test-code": duplicatedTestCode,
  "test-logic-in-production": testLogicInProduction,
  "erratic-test": erraticTest,
  "fragile-test": fragileTest,
  "slow-test": slowTest,
  "missing-waiver": missingWaiver,
  "false-waiver": falseWaiver,
};

/** Every smell names its remedy family, and carries the pattern and the steps that remove it. */
const withRemedy = (name: string, rule: Rule): Rule =>
  function* (file, request) {
    for (const report of rule(file, request)) {
      // What a set-up file does for every test is no smell of this file.
      if ("kind" in report.at && report.at.getSourceFile() !== file.source) continue;
      const variant = report.details?.smell;
      const remedy = remedyFor(typeof variant === "string" ? variant : name);
      const { family = null, pattern = null, steps = [] } = remedy ?? {};
      const details = { ...report.details, remedyFamily: family, pattern, steps: [...steps] };
      yield {
        ...report,
        message: family ? report.message.replace(/\.$/, ` (${family}).`) : report.message,
        details,
      };
    }
  };

/** The code of each rule in the catalog, by name. */
export const designRules: Readonly<Record<string, Rule>> = Object.fromEntries(
  Object.entries(rules).map(([name, rule]) => [name, withRemedy(name, rule)]),
);
