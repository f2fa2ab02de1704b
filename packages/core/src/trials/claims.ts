// What a test's title says that it checks. A test that promises little is not faulted for checking little.

const EXISTENCE = [
  /\b(is|are|be|been) (defined|truthy|callable|present|available|exported|exposed|created|instantiated)\b/i,
  /\b(exists?|something|ha(s|ve) access to|not (be )?(null|undefined))\b/i,
  /\b(is|be|returns?|has|have|creates?) an? (\w+ )?(function|object|instance|promise|method|value|string|number|array|ref)$/i,
  /\b(are|be|returns?) (all )?(function|object|instance|promise|string|number|array)s$/i,
  /^(should )?(exports?|exposes?|provides?|defines?)( an?| the)? \S+( function| method)?$/i,
  /^(should )?(renders?|mounts?|creates?|instantiates?|constructs?|initiali[sz]es?)( correctly| successfully| without .*)?$/i,
  /^(should )?renders? (an? |the |its )?(root|container|wrapper)( div| element)?$/i,
  // That a table is complete, or that a result has its fields.
  /^(should )?(ha(s|ve)|defines?)\b(?!.*\b(correct|right|expected|valid)).*\b(all|every|each)\b/i,
  /\b(shape|structure)$/i,
  // A ref is empty until it is attached.
  /\b(forward|pass|attach|set|accept|support|expos)\w* (the |an? |its )?refs?\b|\bref forwarding\b/i,
];
/** Such a title may promise a value, or only that there is one, or what kind it is. */
const PRESENCE =
  /\b(undefined|null(ish)?|types?|instance|promise|accepts?)\b|\brenders? .*\b(with|when|if)\b.*\b(empty|missing|no)\b/i;
const NO_CRASH =
  /\b(not?|never|without|doesn'?t|don'?t|won'?t|shouldn'?t)\b.{0,30}\b(throw|crash|error|fail|reject|hang|explod|break|blow)|\b(smoke|no-?op|safe(ly)?|gracefully|tolerat\w+|compiles?)\b/i;
const SAMENESS =
  /\b(same|identi|equal|determini|stab[il]|consisten|idempot|repeat|reproduc|pure|cach|memo|singleton|reus|twice|again|always|every (time|call)|each (time|call)|between|across|seed|seriali|clon|json|round.?trip)/i;

export const claimsExistence = (title: string): boolean => EXISTENCE.some((claim) => claim.test(title));
export const mayClaimPresence = (title: string): boolean => PRESENCE.test(title);
export const claimsAbsence = (title: string): boolean =>
  /\b(not?|never|none|nothing|without|hides?|omits?|excludes?)\b|n't\b/i.test(title);
export const claimsNoCrash = (title: string): boolean => NO_CRASH.test(title);
export const claimsSameness = (title: string): boolean => SAMENESS.test(title);
